AccountingGroup = "a.x.frank"
ClusterId = 1
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 8
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 9
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 10
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 11
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 12
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 13
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 14
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 15
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 16
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 17
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 18
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 19
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 20
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 21
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 22
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 23
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "b.y.z.bob"
ClusterId = 2
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 24
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

