"""Runs matchbook-cli as a user would, in a project of the test's own."""
import os
import pathlib
import resource
import signal
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
CLI = os.environ.get("MATCHBOOK_CLI", ROOT / "build/bin/matchbook-cli")
# The sanitizers reserve terabytes of addresses.
IS_SANITIZED = b"san_init" in pathlib.Path(CLI).read_bytes()

MACHINES = 'format = 1\n[[machines]]\nname = "node"\ncount = 2\n'
JOB = "executable = /bin/true\n"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory())) / "project"
        self.write({"matchbook.toml": MACHINES, "job.sub": JOB + "queue 2\n"})

    def write(self, files):
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def read(self, name):
        return (self.folder / name).read_bytes()

    def cli(self, *arguments, status=0, memory=2 << 30, file_size=resource.RLIM_INFINITY):
        """Returns standard output, then standard error."""

        def set_limits():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)  # a write past the size then fails, as on a full disk
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
            if not IS_SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (memory, memory))

        done = subprocess.run([CLI, *arguments], cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True,
                              preexec_fn=set_limits, check=False)
        output = (done.stdout + done.stderr).decode(errors="replace")
        self.assertEqual(done.returncode, status, output[:2000])
        return output
