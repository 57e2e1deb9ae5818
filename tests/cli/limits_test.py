import os
import unittest

from program import IS_SANITIZED, JOB, MACHINES, ProgramTest

DEEP = 100_000
HALF_A_MEGABYTE = "A = " + "x" * (1 << 19) + "\n"

# The file, what it holds, and words of the refusal.
PAST_A_LIMIT = [
    ("condor_config", "START = " + "(" * DEEP + "1" + ")" * DEEP + "\n", "nested too deeply"),
    ("condor_config", "START = " + "1+" * DEEP + "1\n", "too long a chain"),
    ("condor_config", "A = x\n" + "A = $(A)$(A)\n" * 60, "limit of 1 MB"),
    ("condor_config", "".join(f"A{n + 1} = $(A{n})$(A{n})\n" for n in range(60)), "100,000 macros"),
    ("condor_config", "include : condor_config\n" * 3, "includes itself"),
    ("job.sub", JOB + "queue 2000000000\n", "limit of 1,000,000 jobs"),
    ("job.sub", JOB + "queue x from /dev/zero\n", "no file of items"),
    ("matchbook.toml", MACHINES.replace("2", "1000000") + 'slots = "static"\n', "limit of 1,000,000 slots"),
    ("matchbook.toml", "a = " + "[" * DEEP, "depth"),
    ("machines.json", '[{"a": ' + "[" * DEEP + "]" * DEEP + "}]", "too deep"),
    ("machines.xml", '<classads><c><a n="a">' + "<l>" * DEEP + "</l>" * DEEP + "</a></c></classads>", "160 levels"),
    ("machines.ads", 'a = "' + "x" * (17 << 20) + '"\n', "limit of 16 MB"),
]


class LimitsTest(ProgramTest):
    def test_input_past_a_limit_is_refused(self):
        for name, content, words in PAST_A_LIMIT:
            with self.subTest(words=words):
                self.setUp()
                self.write({name: content})
                self.assertRegex(self.cli("lint", ".", status=1), rf"{name}:\d+:\d+: error: .*{words}")

    def test_many_large_values_are_refused(self):
        self.write({"condor_config": HALF_A_MEGABYTE + "".join(f"B{n} = $(A)\n" for n in range(20_000))})
        self.assertIn("limit of 64 MB", self.cli("simulate", ".", status=2))

    @unittest.skipIf(IS_SANITIZED, "memory cannot be limited")
    def test_a_lack_of_memory_is_told(self):
        self.write({"condor_config": "A=1\n" * 900_000})
        self.assertIn("not enough memory", self.cli("simulate", ".", status=2, memory=200 << 20))

    def test_opening_runs_and_writes_nothing(self):
        self.write({"condor_config": "include command : touch ran\ninclude command into cache : touch ran\n"
                                     "LOCAL_CONFIG_FILE = touch ran|\nMACHINE_RESOURCE_INVENTORY_x = touch ran\n",
                    "job.sub": JOB + "log = log\noutput = out\nqueue x from touch ran |\n"})
        self.assertEqual(self.cli("simulate", ".", status=2).count("runs no commands"), 3)
        self.assertEqual(sorted(os.listdir(self.folder)), ["condor_config", "job.sub", "matchbook.toml"])
