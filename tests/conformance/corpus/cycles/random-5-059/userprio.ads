Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "frank@example.org"
Priority = 4970.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = 5
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.bob@example.org"
Priority = 1003.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 1.0

Ceiling = -1
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "erin@example.org"
Priority = 7825.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "b.dave@example.org"
Priority = 3717.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 1.0

Ceiling = -1
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.carol@example.org"
Priority = 1855.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

