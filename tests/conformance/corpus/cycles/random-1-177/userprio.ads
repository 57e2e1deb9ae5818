Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.erin@example.org"
Priority = 8026.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "b.carol@example.org"
Priority = 1522.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

