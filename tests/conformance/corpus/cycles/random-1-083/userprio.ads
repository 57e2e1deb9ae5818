Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.x.frank@example.org"
Priority = 8549.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = -1
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "b.y.z.bob@example.org"
Priority = 6597.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

