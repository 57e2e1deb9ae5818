AccountingGroup = "a.dave"
ClusterId = 1
JobPrio = 0
JobStatus = 2
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RemoteHost = "slot1@node01.example.org"
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "c.erin"
ClusterId = 2
JobPrio = 5
JobStatus = 2
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RemoteHost = "slot1@node03.example.org"
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.dave"
ClusterId = 3
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 2
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RemoteHost = "slot1@node06.example.org"
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "c.erin"
ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 2
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RemoteHost = "slot1@node21.example.org"
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "a.dave"
ClusterId = 5
JobPrio = 0
JobStatus = 2
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RemoteHost = "slot1@node22.example.org"
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 6
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 14
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.dave"
ClusterId = 15
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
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

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 8
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 9
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 10
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 11
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 12
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 13
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 14
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 15
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 16
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 17
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 18
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 19
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 20
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 21
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 22
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 23
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.alice"
ClusterId = 16
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 24
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "c.erin"
ClusterId = 41
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 41
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 41
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 8
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 9
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 10
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 11
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 12
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 13
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 14
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 15
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 16
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 17
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 18
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 19
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 20
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 21
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 22
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 23
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.erin"
ClusterId = 44
ConcurrencyLimits = "net.a:0.5"
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 24
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

