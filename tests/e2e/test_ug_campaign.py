"""Ug's campaign by mail: what its reports offer, and what its chronicle says."""

import re
import unittest

from support import Home, temporary_folder


class UgCampaign(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        flags = ["--turns", 3, "--option", "campaign=yes", "--option", "table_battles=yes"]
        self.bear, self.wolf, self.elk = self.home.start_game(
            "caves", "Bear", "Wolf", "Elk", seed="ochre", flags=flags)
        self.home.resolve("caves")

    def play(self, bears, wolfs):
        self.bear.reply(bears)
        self.wolf.reply(wolfs)
        self.home.pbem("run")
        self.home.resolve("caves")
        return self.wolf.new_mail()[-1]

    def test_a_report_has_the_story_then_a_button_for_each_venture_then_the_rest(self):
        report = self.play("PACT Wolf", "PAINT")
        for order in ["PAINT", "GUARD", "MAMMOTH%20share", "MAMMOTH%20grab", "INVENT%20",
                      "RAID%20Bear", "RAID%20Elk", "PACT%20Bear"]:
            self.assertIn(f"body={order}", report.html)
        places = [report.text.index(words) for words in
                  ["Wolf painted", "| GUARD", "== The valley ==", "For the record"]]
        self.assertEqual(places, sorted(places))
        self.assertIn('alt="The valley', report.html)

    def test_a_whole_game_has_headlines_a_saga_and_a_record(self):
        self.play("PACT Wolf\nBATTLE Wolf won", "PACT Bear\nBATTLE Bear lost")
        self.assertIn("Bear has betrayed you", self.play("RAID Wolf", "PAINT").text)
        self.assertIn("The saga of the valley", self.play("PASS", "PASS").text)
        self.home.pbem("verify", "caves")
        records = self.home.json("export", "caves")["records"]
        self.assertIn("BATTLE Wolf won", records[1]["orders"][0])

        site = temporary_folder(self) / "site"
        self.home.pbem("chronicle", "caves", site)
        headlines = re.findall(r"<small>(.*?)</small></a>", (site / "index.html").read_text())
        self.assertEqual(headlines[:3], ["The tribes move into the valley",
                                         "Bear beats Wolf in open battle",
                                         "Treachery! Bear turns on Wolf"])
