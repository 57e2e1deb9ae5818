Ceiling = -1
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.dave@example.org"
Priority = 4408.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 1.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.frank@example.org"
Priority = 6464.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 0.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "erin@example.org"
Priority = 6554.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = -1
Floor = 2
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.carol@example.org"
Priority = 5657.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 0.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.bob@example.org"
Priority = 8804.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

