from program import ProgramTest


class CompareTest(ProgramTest):
    def test_a_boundary_is_found_through_each_name_of_the_target(self):
        self.write({"slot": 'Name = "slot1@node"\nCpus = 1\nRequirements = Start\n',
                    "job": 'ClusterId = 1\nProcId = 0\nOwner = "a"\nJobStatus = 1\nRequestMemory = 10\n'})
        for target in ("TARGET", "other"):
            with self.subTest(target=target):
                self.write({"old.conf": f"START = {target}.RequestMemory < 100\n",
                            "new.conf": f"START = {target}.RequestMemory <= 100\n"})
                output = self.cli("compare", "old.conf", "new.conf", "--machines", "slot", "--jobs", "job", status=1)
                self.assertIn("if the job's RequestMemory is 100, START was false and is true", output)
