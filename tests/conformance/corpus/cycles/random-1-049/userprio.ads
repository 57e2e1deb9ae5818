Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "dave@example.org"
Priority = 7543.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = 2
Floor = 2
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "carol@example.org"
Priority = 7561.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 0.0

