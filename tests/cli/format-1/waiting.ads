ClusterId = 1
JobStatus = 1
MyType = "Job"
Owner = "dave"
ProcId = 0
Requirements = true
User = "dave@uni.example"

