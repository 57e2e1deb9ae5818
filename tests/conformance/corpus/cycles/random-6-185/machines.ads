Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 8129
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

Activity = "Idle"
ConsumptionCpus = quantize(target.RequestCpus,{ 1 })
ConsumptionDisk = 1024
ConsumptionMemory = quantize(target.RequestMemory,{ 128 })
Cpus = 6
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1881
Machine = "node01.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node01.example.org"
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 2931
Machine = "node02.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node02.example.org"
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
KFlops = 1654
Machine = "node03.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node03.example.org"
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 8193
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
Cpus = 2
CurrentRank = 0.0
Disk = 10000000
KFlops = 1216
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
Start = TARGET.Owner != "alice"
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
KFlops = 1366
Machine = "node06.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node06.example.org"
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
KFlops = 4008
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
KFlops = 4183
Machine = "node08.example.org"
MachineResources = "Cpus Memory Disk Swap"
Memory = 16384
MyType = "Machine"
Name = "slot1@node08.example.org"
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

