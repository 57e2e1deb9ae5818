from program import JOB, MACHINES, ProgramTest

SLOW_MATCH = 'regexp("^(a+)+$", "' + "a" * 40 + '!")'


def doubling(first, step):
    return f"[A0 = {first}; " + "".join(f"A{n + 1} = {step.replace('X', f'A{n}')}; " for n in range(40)) + "]"


class WorkLimitsTest(ProgramTest):
    def test_an_evaluation_without_end_is_error_and_says_why(self):
        for ad in (doubling("1", "X + X"), doubling('"x"', "strcat(X, X)"), doubling(SLOW_MATCH, "X || X")):
            with self.subTest(ad=ad[:30]):
                self.assertRegex(self.cli("eval", "A40", "--my", ad), "^error\n.*limit of 5,?000,?000 steps")

    def test_one_slow_match_fails_as_in_htcondor(self):
        self.assertEqual(self.cli("eval", SLOW_MATCH), "false\n")

    def test_a_long_dotted_key_is_refused(self):
        self.write({"matchbook.toml": "format = 1\n" + "a . 'b'." * 50_000 + "c = 1\n"})
        self.assertRegex(self.cli("simulate", ".", status=2), "^matchbook.toml:2:.*limit of 32")

    def test_submit_files_share_the_limit_on_jobs(self):
        self.write({"matchbook.toml": MACHINES + '[[jobs]]\nfile = "job.sub"\n' * 500, "job.sub": JOB + "queue 600000\n"})
        self.assertIn("more than the limit", self.cli("simulate", ".", status=2))

    def test_a_dump_under_the_wrong_name_draws_a_warning(self):
        self.write({"machines.ads": 'MyType = "Job"\n'})
        self.assertIn("These are jobs", self.cli("lint", ".", status=1))

    def test_a_long_chain_of_attributes_is_analysed(self):
        chain = "".join(f"A{n} = A{n + 1}\n" for n in range(60_000))
        job = 'ClusterId = 1\nProcId = 0\nOwner = "a"\nJobStatus = 1\nJobUniverse = 5\nRequirements = '
        slot = 'Name = "slot1@node"\nState = "Unclaimed"\nCpus = 1\nRequirements = Start\nStart = '
        for of_job, of_slot in (("A0\n" + chain, "true\n"), ("true\n", "A0\n" + chain)):
            with self.subTest(in_job=chain in of_job):
                self.write({"long-job": job + of_job, "long-slot": slot + of_slot})
                self.assertIn("Job 1.0", self.cli("analyze", "--jobs", "long-job", "--machines", "long-slot"))

    def test_join_stops_at_the_limit_on_strings(self):
        output = self.cli("eval", "join(A16, split(A16))", "--my", doubling('"x,"', "strcat(X, X)"))
        self.assertRegex(output, "^error\n.*16 MB")

    def test_strcat_and_replacements_stop_at_the_limit_on_strings(self):
        ad = doubling('"x"', "strcat(X, X)")
        groups = r"\\0" * 4000
        for call in (f'regexps(".+", A20, "{groups}")', f'replace(".+", A20, "{groups}")'):
            with self.subTest(call=call[:8]):
                self.assertRegex(self.cli("eval", call, "--my", ad), "^error\n.*16 MB")
        self.write({"long.ads": 'S = "' + "x" * (1 << 20) + '"\n'})
        many = "S, " * 4000
        self.assertRegex(self.cli("eval", f"strcat({many}S)", "--my", "long.ads"), "^error\n.*16 MB")
        self.assertRegex(self.cli("eval", f"strcat({many}undefined)", "--my", "long.ads"), "^undefined\n")
