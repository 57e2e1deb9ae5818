Ceiling = -1
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.alice@example.org"
Priority = 1013.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "b.carol@example.org"
Priority = 8852.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.erin@example.org"
Priority = 1819.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "c.bob@example.org"
Priority = 8783.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 1.0

