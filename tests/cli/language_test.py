import csv
import json
import os
from unittest import mock

from program import ROOT, ProgramTest

TOUR = ROOT / "resources/examples/tour"
SENTENCES = {"explanation", "summary", "headline", "message", "step"}


def without_sentences(text):
    return json.loads(text, object_hook=lambda one: {key: one[key] for key in one.keys() - SENTENCES})


class LanguageTest(ProgramTest):
    def on_tour(self, command, *arguments):
        return self.cli(command, TOUR, "--now", "1700000000", *arguments)

    def test_the_systems_language_has_no_say(self):
        english = self.on_tour("negotiate")
        with mock.patch.dict(os.environ, LANGUAGE="de", LC_ALL="de_DE.UTF-8"):
            self.assertEqual(self.on_tour("negotiate"), english)
        self.assertIn("Einreicher", self.on_tour("negotiate", "--language", "de"))

    def test_only_sentences_are_translated_in_json(self):
        for command in ["negotiate", "simulate", "analyze", "life"]:
            english, german = (self.on_tour(command, "--format", "json", "--language", code) for code in ["en", "de"])
            self.assertNotEqual(german, english)
            self.assertEqual(without_sentences(german), without_sentences(english))

    def test_a_series_in_csv_has_no_language(self):
        arguments = ["simulate", "--until", "2h", "--format", "csv"]
        self.assertEqual(self.on_tour(*arguments, "--language", "fr"), self.on_tour(*arguments))

    def test_only_sentences_are_translated_in_the_csv_of_a_settled_pool(self):
        english, german = (list(csv.reader(self.on_tour("simulate", "--format", "csv", "--language", code).splitlines()))
                           for code in ["en", "de"])
        self.assertEqual(german[0], ["Cycle", "Job", "Submitter", "Slot", "Why"])
        self.assertEqual([row[:-1] for row in german], [row[:-1] for row in english])
