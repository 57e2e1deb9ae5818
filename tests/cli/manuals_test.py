import os
import pathlib
import re
import subprocess
import sys

from program import CLI, ROOT, ProgramTest


class ManualsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        subprocess.run([sys.executable, ROOT / "packaging/make-manuals", CLI, self.folder], check=True, capture_output=True)
        self.commands = re.findall(r"^  ([a-z-]+) ", self.cli("--help").lower().split("subcommands:")[1], re.MULTILINE)

    def completions(self, *words):
        script = ('. bash-completion/completions/matchbook-cli; COMP_WORDS=(matchbook-cli "$@"); COMP_CWORD=$#; '
                  '_matchbook_cli matchbook-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
        return subprocess.check_output(["bash", "-c", script, "bash", *words], cwd=self.folder, text=True).split()

    def test_man_pages_and_completion_have_every_option(self):
        self.assertIn("lint", self.commands)
        self.assertEqual(self.completions(""), self.commands)
        for command in self.commands:
            options = re.findall(r"^ {2,10}(?:-\w, *)?(--[\w-]+)", self.cli(command, "--help"), re.MULTILINE)
            page = self.read(f"man/man1/matchbook-cli-{command}.1").decode().replace("\\-", "-")
            self.assertIn("--format", options)
            self.assertEqual(re.findall(r"(--[\w-]+)\\fR", page), options)
            self.assertEqual(self.completions(command, "--"), options)

    def test_completion_offers_choices_and_leaves_files_to_the_shell(self):
        self.assertEqual(self.completions("lint", "--format", "s"), ["sarif"])
        self.assertEqual(self.completions("lint", "--format", "=", "s"), ["sarif"])
        self.assertEqual(self.completions("lint", "--language", "d"), ["de"])
        self.assertEqual(self.completions("lint", "--config", ""), [])
        self.assertEqual(self.completions("lint", ""), [])

    def test_the_window_explains_itself_without_a_display(self):
        window = pathlib.Path(CLI).with_name("matchbook")
        if not window.exists():
            self.skipTest("The window is not built.")
        shown_by = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
        environment = {name: value for name, value in os.environ.items() if name not in shown_by}
        for option in "-h", "--help", "--help-all", "-v", "--version":
            self.assertIn("matchbook", subprocess.check_output([window, option], env=environment, text=True))
