Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 2145
Machine = "node00.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node00.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

AccountingGroup = "a.dave@example.org"
Activity = "Busy"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1709
Machine = "node01.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node01.example.org"
Rank = 0.0
RemoteOwner = "dave@example.org"
RemoteUser = "dave@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Claimed"
TotalJobRunTime = 2833
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 5841
Machine = "node02.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node02.example.org"
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

AccountingGroup = "c.erin@example.org"
Activity = "Busy"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 6515
Machine = "node03.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node03.example.org"
Rank = 0.0
RemoteOwner = "erin@example.org"
RemoteUser = "erin@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Claimed"
TotalJobRunTime = 1030
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 5743
Machine = "node04.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node04.example.org"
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
KFlops = 1677
Machine = "node05.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node05.example.org"
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

AccountingGroup = "a.dave@example.org"
Activity = "Busy"
ConcurrencyLimits = "db"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 8825
Machine = "node06.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node06.example.org"
Rank = 0.0
RemoteOwner = "dave@example.org"
RemoteUser = "dave@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Claimed"
TotalJobRunTime = 2570
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 8078
Machine = "node07.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node07.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 5740
Machine = "node08.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node08.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.Owner != "alice"
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 7161
Machine = "node09.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node09.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 2565
Machine = "node10.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node10.example.org"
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
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 6935
Machine = "node11.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node11.example.org"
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
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1782
Machine = "node12.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node12.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1787
Machine = "node13.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node13.example.org"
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
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3444
Machine = "node14.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node14.example.org"
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = TARGET.Owner != "alice"
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1035
Machine = "node15.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node15.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 6096
Machine = "node16.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node16.example.org"
Rank = TARGET.Owner == "bob"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 2212
Machine = "node17.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node17.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.RequestCpus > 1
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
KFlops = 3630
Machine = "node18.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node18.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3683
Machine = "node19.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node19.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 7084
Machine = "node20.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node20.example.org"
PartitionableSlot = true
Rank = TARGET.Owner == "bob"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

AccountingGroup = "c.erin@example.org"
Activity = "Busy"
ConcurrencyLimits = "db"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 7931
Machine = "node21.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node21.example.org"
Rank = 0.0
RemoteOwner = "erin@example.org"
RemoteUser = "erin@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.Owner != "alice"
State = "Claimed"
TotalJobRunTime = 7853
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

AccountingGroup = "a.dave@example.org"
Activity = "Busy"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 4606
Machine = "node22.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node22.example.org"
Rank = TARGET.Owner == "bob"
RemoteOwner = "dave@example.org"
RemoteUser = "dave@example.org"
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Claimed"
TotalJobRunTime = 3609
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 4325
Machine = "node23.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node23.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
KFlops = 2315
Machine = "node24.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node24.example.org"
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
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
KFlops = 7739
Machine = "node25.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node25.example.org"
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3929
Machine = "node26.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node26.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 2070
Machine = "node27.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node27.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
KFlops = 6734
Machine = "node28.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node28.example.org"
PartitionableSlot = true
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotType = "Partitionable"
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

