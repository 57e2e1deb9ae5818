Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 8373
Machine = "node00.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node00.example.org"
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
KFlops = 8422
Machine = "node01.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node01.example.org"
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
Fast = true
KFlops = 5639
Machine = "node02.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node02.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.RequestCpus > 1
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
KFlops = 1875
Machine = "node03.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node03.example.org"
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
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
KFlops = 1528
Machine = "node04.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node04.example.org"
NumClaims = 2
PartitionableSlot = true
Rank = TARGET.Owner == "bob"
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
KFlops = 8939
Machine = "node05.example.org"
Memory = 2048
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
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 6456
Machine = "node06.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node06.example.org"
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
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3532
Machine = "node07.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node07.example.org"
NumClaims = 8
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
KFlops = 8659
Machine = "node08.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node08.example.org"
Rank = TARGET.Owner == "bob"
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
Cpus = 8
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 2939
Machine = "node09.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node09.example.org"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 5559
Machine = "node10.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node10.example.org"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1836
Machine = "node11.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node11.example.org"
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
KFlops = 8705
Machine = "node12.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node12.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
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
KFlops = 7111
Machine = "node13.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node13.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 2888
Machine = "node14.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node14.example.org"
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
Fast = true
KFlops = 8105
Machine = "node15.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node15.example.org"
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
KFlops = 6052
Machine = "node16.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node16.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = TARGET.RequestCpus > 1
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 1472
Machine = "node17.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node17.example.org"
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
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3175
Machine = "node18.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node18.example.org"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 4667
Machine = "node19.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node19.example.org"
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 5303
Machine = "node20.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node20.example.org"
Rank = TARGET.Owner == "bob"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 2836
Machine = "node21.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node21.example.org"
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
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 4959
Machine = "node22.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node22.example.org"
NumClaims = 4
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
KFlops = 4129
Machine = "node23.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node23.example.org"
NumClaims = 8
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 3038
Machine = "node24.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node24.example.org"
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

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 2610
Machine = "node25.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node25.example.org"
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

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 6770
Machine = "node26.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node26.example.org"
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 2389
Machine = "node27.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node27.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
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
KFlops = 5400
Machine = "node28.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node28.example.org"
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
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
KFlops = 6545
Machine = "node29.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node29.example.org"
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

