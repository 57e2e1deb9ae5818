Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1814
Machine = "node00.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node00.example.org"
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
KFlops = 3305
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
KFlops = 7148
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
KFlops = 2457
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
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

Activity = "Idle"
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 7302
Machine = "node04.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node04.example.org"
Rank = TARGET.Owner == "bob"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 3616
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

Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 3363
Machine = "node06.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node06.example.org"
Rank = TARGET.Owner == "bob"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 5022
Machine = "node07.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node07.example.org"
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 7978
Machine = "node08.example.org"
Memory = 2048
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 5574
Machine = "node09.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node09.example.org"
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
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
KFlops = 6872
Machine = "node10.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node10.example.org"
NumClaims = 6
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
KFlops = 3919
Machine = "node11.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node11.example.org"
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
KFlops = 5175
Machine = "node12.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node12.example.org"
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
KFlops = 1608
Machine = "node13.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node13.example.org"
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 5276
Machine = "node14.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node14.example.org"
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
KFlops = 7206
Machine = "node15.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node15.example.org"
Rank = TARGET.Owner == "bob"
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
KFlops = 2815
Machine = "node16.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node16.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

