import json

from program import ROOT, ProgramTest


class CompatibilityTest(ProgramTest):
    def test_a_format_1_project_opens_whole(self):
        project = ROOT / "tests/cli/format-1"
        self.assertNotIn("matchbook.toml", self.cli("negotiate", project))  # no key is unknown
        self.assertEqual(self.cli("check", project, "--format", "junit").count("<testcase"), 7)
        self.assertEqual(json.loads(self.cli("simulate", project, "--format", "json"))["arrival"], "one-by-one")

    def test_a_newer_format_is_refused(self):
        self.write({"matchbook.toml": "format = 999\nsomething_new = true\n"})
        self.assertRegex(self.cli("simulate", ".", status=2), r"^matchbook.toml:1:10: .*format 999.*newer[^\n]*\n$")
