AccountingGroup = "b.carol@example.org"
Activity = "Busy"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3322
Machine = "node00.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node00.example.org"
Rank = 0.0
RemoteOwner = "carol@example.org"
RemoteUser = "carol@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Claimed"
TotalJobRunTime = 3816
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 6958
Machine = "node01.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node01.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.Owner != "alice"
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
KFlops = 2343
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

AccountingGroup = "a.erin@example.org"
Activity = "Busy"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 7739
Machine = "node03.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node03.example.org"
Rank = 0.0
RemoteOwner = "erin@example.org"
RemoteUser = "erin@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.RequestCpus > 1
State = "Claimed"
TotalJobRunTime = 219
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 4110
Machine = "node04.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node04.example.org"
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
KFlops = 3792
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
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

