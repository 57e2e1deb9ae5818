AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 8
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 9
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 10
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 11
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 12
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 13
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 14
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 15
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 16
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 17
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 18
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 19
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 20
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 21
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 22
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 23
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 24
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.carol"
ClusterId = 26
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 8
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 9
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 10
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 11
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 12
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 13
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 14
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 15
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 16
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 17
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 18
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 19
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 20
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 21
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 22
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 23
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 34
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 24
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 8
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 9
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 10
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 11
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 12
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 13
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 14
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 15
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 16
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 17
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 18
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 19
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 20
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 21
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 22
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 23
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "b.dave"
ClusterId = 59
ConcurrencyLimits = "db:2"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 24
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.x.bob"
ClusterId = 84
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 92
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 92
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 92
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.y.alice"
ClusterId = 95
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

