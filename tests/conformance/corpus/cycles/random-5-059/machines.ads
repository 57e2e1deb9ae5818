Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
KFlops = 6872
Machine = "node00.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node00.example.org"
NumClaims = 8
PartitionableSlot = true
Rank = TARGET.Owner == "bob"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 2081
Machine = "node01.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node01.example.org"
NumClaims = 2
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 8563
Machine = "node02.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node02.example.org"
NumClaims = 2
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 4994
Machine = "node03.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node03.example.org"
NumClaims = 4
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 4162
Machine = "node04.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node04.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
KFlops = 5882
Machine = "node05.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node05.example.org"
NumClaims = 2
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = TARGET.RequestCpus > 1
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 3250
Machine = "node06.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node06.example.org"
NumClaims = 2
PartitionableSlot = true
Rank = TARGET.Owner == "bob"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

AccountingGroup = "b.dave@example.org"
Activity = "Busy"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 7918
Machine = "node07.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node07.example.org"
Rank = TARGET.Owner == "bob"
RemoteOwner = "dave@example.org"
RemoteUser = "dave@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Claimed"
TotalJobRunTime = 3978
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

AccountingGroup = "a.bob@example.org"
Activity = "Busy"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 2638
Machine = "node08.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node08.example.org"
Rank = TARGET.Owner == "bob"
RemoteOwner = "bob@example.org"
RemoteUser = "bob@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Claimed"
TotalJobRunTime = 5030
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

