from program import ProgramTest


class WorkingFolderTest(ProgramTest):
    def test_it_is_the_project_when_nothing_is_named(self):
        for command in "lint", "analyze", "negotiate", "simulate":
            self.assertEqual(self.cli(command), self.cli(command, "."))

    def test_it_is_left_out_when_a_file_is_named(self):
        self.write({"elsewhere/pool.conf": "START = true\n"})
        self.assertNotIn("node", self.cli("negotiate", "--config", "elsewhere/pool.conf"))

    def test_it_is_refused_when_it_holds_no_project(self):
        for file in self.folder.iterdir():
            file.unlink()
        self.assertIn("There is no project here", self.cli("simulate", status=2))
