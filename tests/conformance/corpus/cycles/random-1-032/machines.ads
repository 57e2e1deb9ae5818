Activity = "Idle"
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
KFlops = 5690
Machine = "node00.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node00.example.org"
Rank = TARGET.Owner == "bob"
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
KFlops = 3128
Machine = "node01.example.org"
Memory = 8192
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 7412
Machine = "node02.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node02.example.org"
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
KFlops = 7443
Machine = "node03.example.org"
Memory = 8192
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 4333
Machine = "node04.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node04.example.org"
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
KFlops = 4761
Machine = "node05.example.org"
Memory = 8192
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 1158
Machine = "node06.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node06.example.org"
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
KFlops = 2032
Machine = "node07.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node07.example.org"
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
KFlops = 4451
Machine = "node08.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node08.example.org"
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
KFlops = 1561
Machine = "node09.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node09.example.org"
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
KFlops = 8495
Machine = "node10.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node10.example.org"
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
KFlops = 8747
Machine = "node11.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node11.example.org"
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
KFlops = 4044
Machine = "node12.example.org"
Memory = 8192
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 7724
Machine = "node13.example.org"
Memory = 4096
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
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 5459
Machine = "node14.example.org"
Memory = 8192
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
Fast = true
KFlops = 2432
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
Cpus = 1
CurrentRank = 0.0
Disk = 10000000
Fast = true
KFlops = 2344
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

Activity = "Idle"
Cpus = 4
CurrentRank = 0.0
Disk = 10000000
KFlops = 7067
Machine = "node17.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node17.example.org"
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
KFlops = 1668
Machine = "node18.example.org"
Memory = 2048
MyType = "Machine"
Name = "slot1@node18.example.org"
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
KFlops = 5741
Machine = "node19.example.org"
Memory = 4096
MyType = "Machine"
Name = "slot1@node19.example.org"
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
KFlops = 8846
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
Fast = true
KFlops = 2160
Machine = "node21.example.org"
Memory = 8192
MyType = "Machine"
Name = "slot1@node21.example.org"
Rank = 0.0
Requirements = START && WithinResourceLimits
SlotID = 1
SlotWeight = Cpus
Start = true
State = "Unclaimed"
WithinResourceLimits = TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory

