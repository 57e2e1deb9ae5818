ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 3
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 4
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 5
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 6
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 1
JobPrio = 5
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 7
QDate = 1798760600
Rank = TARGET.Memory
RequestCpus = 1
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 9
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

ClusterId = 9
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 1
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 9
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 2
QDate = 1798760600
Rank = TARGET.Fast
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 0
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 1
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 2
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 3
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 4
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 5
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 6
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 12
JobPrio = 0
JobStatus = 1
JobUniverse = 5
Owner = "dave"
ProcId = 7
QDate = 1798760600
Rank = 0.0
RequestCpus = 2
RequestDisk = 1024
RequestMemory = 1000
Requirements = TARGET.Memory >= RequestMemory
ServerTime = 1798761600
User = "dave@example.org"

ClusterId = 20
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
Requirements = TARGET.Nothing
ServerTime = 1798761600
User = "carol@example.org"

