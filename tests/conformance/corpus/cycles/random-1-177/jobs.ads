AccountingGroup = "b.carol"
ClusterId = 1
JobPrio = 5
JobStatus = 2
JobUniverse = 5
Owner = "carol"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RemoteHost = "slot1@node00.example.org"
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.erin"
ClusterId = 2
JobPrio = 0
JobStatus = 2
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RemoteHost = "slot1@node03.example.org"
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 8
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 9
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 10
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 11
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 12
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 13
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 14
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 15
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 16
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 17
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 18
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 19
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 20
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 21
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 22
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 23
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.erin"
ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 24
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 28
ConcurrencyLimits = "db,net.a"
JobPrio = 0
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

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 53
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 8
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 9
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 10
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 11
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 12
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 13
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 14
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 15
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 16
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 17
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 18
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 19
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 20
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 21
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 22
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 23
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 61
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 24
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

