AccountingGroup = "a.alice"
ClusterId = 1
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.alice"
ClusterId = 1
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "a.alice"
ClusterId = 1
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "alice"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "alice@example.org"

AccountingGroup = "b.carol"
ClusterId = 4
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
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 5
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 5
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "b.carol"
ClusterId = 5
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "carol"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 3000
Requirements = TARGET.Fast
ServerTime = 1798761600
User = "carol@example.org"

AccountingGroup = "a.erin"
ClusterId = 8
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "erin"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 6000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "erin@example.org"

AccountingGroup = "c.bob"
ClusterId = 9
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

AccountingGroup = "c.bob"
ClusterId = 9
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

AccountingGroup = "c.bob"
ClusterId = 9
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

AccountingGroup = "c.bob"
ClusterId = 9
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

AccountingGroup = "c.bob"
ClusterId = 9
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

AccountingGroup = "c.bob"
ClusterId = 9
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

AccountingGroup = "c.bob"
ClusterId = 9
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

AccountingGroup = "c.bob"
ClusterId = 9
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

