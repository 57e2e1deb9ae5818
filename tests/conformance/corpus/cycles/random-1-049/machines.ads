Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 6427
Machine = "node00.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node00.example.org"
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
Fast = true
KFlops = 5799
Machine = "node01.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node01.example.org"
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
KFlops = 8388
Machine = "node02.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node02.example.org"
Rank = TARGET.Owner == "bob"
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
KFlops = 8888
Machine = "node03.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node03.example.org"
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
KFlops = 4218
Machine = "node04.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node04.example.org"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 5162
Machine = "node05.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node05.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3289
Machine = "node06.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node06.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1555
Machine = "node07.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node07.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.Owner != "alice"
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 5972
Machine = "node08.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node08.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 8278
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 8651
Machine = "node10.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node10.example.org"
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
KFlops = 3207
Machine = "node11.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node11.example.org"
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
KFlops = 3272
Machine = "node12.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node12.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 5817
Machine = "node13.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node13.example.org"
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
Fast = true
KFlops = 2015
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
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 6644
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 7418
Machine = "node16.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node16.example.org"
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
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
KFlops = 8240
Machine = "node17.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node17.example.org"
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
KFlops = 2802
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
Start = TARGET.Owner != "alice"
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 1057
Machine = "node19.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node19.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.RequestCpus > 1
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 1244
Machine = "node20.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node20.example.org"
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
KFlops = 2368
Machine = "node21.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node21.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.RequestCpus > 1
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 4689
Machine = "node22.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node22.example.org"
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
KFlops = 6099
Machine = "node23.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node23.example.org"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 6419
Machine = "node24.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node24.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3488
Machine = "node25.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node25.example.org"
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
Fast = true
KFlops = 3882
Machine = "node26.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node26.example.org"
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
KFlops = 3351
Machine = "node27.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node27.example.org"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 6620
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
Start = TARGET.RequestCpus > 1
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

