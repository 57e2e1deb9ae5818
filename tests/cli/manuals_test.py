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
        self.assertEqual(self.completions("lint", "--config", ""), [])
        self.assertEqual(self.completions("lint", ""), [])
