Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "frank@example.org"
Priority = 5020.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "alice@example.org"
Priority = 7115.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 0.0

