IsAccountingGroup = false
Name = "alice@uni.example"
Priority = 350.0
PriorityFactor = 700.0

