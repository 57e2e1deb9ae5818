Ceiling = -1
Floor = 2
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "a.dave@example.org"
Priority = 8158.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = -1
Floor = 0
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "c.alice@example.org"
Priority = 2939.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 2.0

Ceiling = 2
Floor = 4
IsAccountingGroup = false
LastUpdate = 1798761600
Name = "c.erin@example.org"
Priority = 5559.0
PriorityFactor = 1000.0
WeightedResourcesUsed = 1.0

