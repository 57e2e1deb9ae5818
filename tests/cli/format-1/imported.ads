Arch = "X86_64"
Cpus = 1
Disk = 1000000
HasFileTransfer = true
Machine = "desk.uni.example"
Memory = 8192
MyType = "Machine"
Name = "slot1@desk.uni.example"
OpSys = "LINUX"
Rank = 0
Requirements = START
Start = true
State = "Unclaimed"

