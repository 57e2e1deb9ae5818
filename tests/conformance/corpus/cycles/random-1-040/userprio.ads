Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.carol@example.org"
Priority = 2015.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = 5
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "b.dave@example.org"
Priority = 8177.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 0.0

Ceiling = -1
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.x.bob@example.org"
Priority = 4181.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 3.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761100
Name = "a.y.alice@example.org"
Priority = 6007.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

