"""Ubonga's campaign by mail, and at the terminal."""

import unittest

from support import Home


class UbongaCampaign(unittest.TestCase):
    def test_two_neighbours_answer_by_reply_help_each_other_and_get_a_dispatch(self):
        home = Home(self)
        ann, bob = home.start_game("river", "Ann", "Bob", rules="ubonga", seed="limponi",
                                   flags=["--turns", 3, "--option", "campaign=yes"])
        ann.reply("Chiefs\nsend Bob 100 rounds")
        bob.reply("PASS")
        home.pbem("run")
        home.resolve("river")
        report = bob.new_mail()[-1]
        self.assertLess(report.text.index("your decision"), report.text.index("The diary"))
        self.assertGreaterEqual(report.html.count("body=ANSWER%20"), 2)
        self.assertIn("You sent no answer", report.text)
        self.assertIn("Canoes come in from Ann (rounds +100)", report.text)
        self.assertIn("on the chiefs' mats", ann.new_mail()[-1].text)

        home.resolve("river")
        home.resolve("river")
        self.assertIn("The governor's dispatch", bob.new_mail()[-1].text)
        home.pbem("verify", "river")

    def test_play_puts_the_first_dilemma_hints_at_it_and_reaches_the_end(self):
        said = Home(self).pbem("play", "--rules", "ubonga", "--players", 1, "--seed", "limponi",
                               "--option", "campaign=yes", stdin="HINT\nAUTO ALL\n").stdout
        self.assertIn("Week 1: your decision", said)
        self.assertIn("| ANSWER ", said[said.index("A sensible player would order"):][:200])
        self.assertIn("The governor's dispatch", said)
