from program import ProgramTest


class StandardInputTest(ProgramTest):
    def test_a_new_report_is_not_taken_for_standard_input(self):
        self.cli("report", ".", "--userprio", "-", "--until", "settled", "--output", "new.html")
        self.assertIn(b"<html", self.read("new.html"))

    def test_format_goes_on_to_the_files_after_it(self):
        config = "START = " + " && ".join(f"Memory != {n}" for n in range(12)) + "\n"
        self.write({"condor_config": config})
        self.assertEqual(self.cli("format", "-", "condor_config"), "")
        self.assertNotEqual(self.read("condor_config"), config.encode())
