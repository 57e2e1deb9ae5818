ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 8
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 9
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 10
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 11
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 12
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 13
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 14
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 15
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 16
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 17
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 18
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 19
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 20
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 21
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 22
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 23
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

ClusterId = 4
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 24
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

