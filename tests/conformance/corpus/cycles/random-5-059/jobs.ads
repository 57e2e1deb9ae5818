AccountingGroup = "b.dave"
ClusterId = 1
JobPrio = 5
JobStatus = 2
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RemoteHost = "slot1@node07.example.org"
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

AccountingGroup = "a.bob"
ClusterId = 2
JobPrio = 0
JobStatus = 2
JobUniverse = 5
Owner = "bob"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RemoteHost = "slot1@node08.example.org"
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 3
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 11
ConcurrencyLimits = "db,net.a"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

ClusterId = 19
ConcurrencyLimits = "db"
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "frank"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "frank@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

AccountingGroup = "a.bob"
ClusterId = 27
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "bob"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "bob@example.org"

ClusterId = 35
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

ClusterId = 35
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

ClusterId = 35
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

ClusterId = 38
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "b.dave"
ClusterId = 39
ConcurrencyLimits = "db"
JobPrio = 5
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

AccountingGroup = "a.carol"
ClusterId = 40
JobPrio = 5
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

AccountingGroup = "a.carol"
ClusterId = 40
JobPrio = 5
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

AccountingGroup = "a.carol"
ClusterId = 40
JobPrio = 5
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

