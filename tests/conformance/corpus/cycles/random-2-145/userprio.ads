Ceiling = 2
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.bob@example.org"
Priority = 6224.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.dave@example.org"
Priority = 5386.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = -1
Floor = 2
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "b.carol@example.org"
Priority = 1119.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

