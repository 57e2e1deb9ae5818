import os
import unittest

from program import ProgramTest

# `format` breaks the long line, and `lint --fix` mends the quotes.
UNTOUCHED = b"# caf\xe9\r\n\tA   =   1\r\n"
CONFIG = UNTOUCHED + ("START = " + " && ".join(f"Memory != {n}" for n in range(12)) + '\r\nRANK = Owner == “a”\r\n').encode()
WRITERS = (("format", "condor_config"), ("lint", "--fix", "."))


class SavingTest(ProgramTest):
    def test_a_full_disk_is_told_and_leaves_the_file_whole(self):
        for command in WRITERS:
            for room in (0, 50):
                with self.subTest(command=command, room=room):
                    self.write({"condor_config": CONFIG})
                    self.assertIn("cannot be saved", self.cli(*command, status=2, file_size=room))
                    self.assertEqual(self.read("condor_config"), CONFIG)
                    self.assertEqual(sorted(os.listdir(self.folder)), ["condor_config", "job.sub", "matchbook.toml"])

    def test_links_permissions_owners_and_other_bytes_stay(self):
        real = self.folder / "real"
        (self.folder / "condor_config").symlink_to("real")
        for command in WRITERS:
            with self.subTest(command=command):
                self.write({"real": CONFIG})
                real.chmod(0o640)
                if os.geteuid() == 0:
                    os.chown(real, 1234, 5678)
                before = real.stat()
                self.cli(*command)
                after = real.stat()
                self.assertEqual((after.st_mode, after.st_uid, after.st_gid), (before.st_mode, before.st_uid, before.st_gid))
                self.assertTrue((self.folder / "condor_config").is_symlink())
                self.assertNotEqual(self.read("real"), CONFIG)
                self.assertTrue(self.read("real").startswith(UNTOUCHED))
                self.assertNotIn(b"\n", self.read("real").replace(b"\r\n", b""))

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_is_not_replaced(self):
        self.write({"condor_config": CONFIG})
        (self.folder / "condor_config").chmod(0o444)
        self.assertIn("cannot be saved", self.cli("format", "condor_config", status=2))
        self.assertEqual(self.read("condor_config"), CONFIG)

    def test_fixes_stay_inside_the_project(self):
        self.write({"condor_config": "include : ../elsewhere\n", "../elsewhere": CONFIG})
        self.assertIn("typographic", self.cli("lint", "--fix", ".", status=1))
        self.assertEqual(self.read("../elsewhere"), CONFIG)

    def test_a_file_that_htcondor_cannot_read_is_converted(self):
        clean = {"condor_config": "# Zürich\nSTART = TotalCpus > 1\n", "job.sub": self.read("job.sub").decode()}
        forms = {"UTF-16": lambda text: text.encode("utf-16"), "byte-order mark": lambda text: text.encode("utf-8-sig"),
                 "carriage returns": lambda text: text.replace("\n", "\r")}
        for name, text in clean.items():
            for cause, saved in forms.items():
                with self.subTest(name=name, cause=cause):
                    self.write({name: saved(text)})
                    complaint = self.cli("simulate", ".", status=2)
                    self.assertIn(cause, complaint)
                    self.assertEqual(complaint.count("\n"), 1, complaint)
                    self.cli("lint", "--fix", ".")
                    self.assertEqual(self.read(name).decode(), text)
