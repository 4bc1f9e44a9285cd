"""The other games, played over IMAP and SMTP with the orders that their reports offer."""

import html
import json
import random
import re
import unittest
import urllib.parse

from support import Home, Rig, pbem
from support.evidence import save_evidence

HOSTS_OWN = {"READY", "HELP", "PASS", "ODDS"}


def offered_orders(report):
    links = re.findall(r'href="(mailto:[^"]+)"', report.html)
    bodies = [urllib.parse.parse_qs(html.unescape(link).partition("?")[2])["body"][0].strip()
              for link in links]
    return [body for body in bodies if body not in HOSTS_OWN]


class Games(unittest.TestCase):
    def play(self, rules, opening, *flags):
        """Plays to the end, with Bear opening as told, and returns the records mailed to Bear."""
        home = Home(self, Rig(self))
        players = home.start_game("game", "Bear", "Wolf", rules=rules, flags=flags)
        chance = random.Random(1)
        typed = opening
        while home.json("status", "game")["state"] == "running":
            for player in players:
                report = player.new_mail()[-1]
                offered = offered_orders(report)
                lines = typed or chance.sample(offered, min(1, len(offered)))
                player.reply("\n".join([*lines, "READY"]), to=report)
                typed = None
            if not home.json("run")["resolved"]:
                self.fail("".join(player.all_mail()[-1].text for player in players))

        home.pbem("verify", "game")
        mails = players[0].all_mail()
        pbem("verify", *save_evidence(self, *(mail.raw for mail in mails)))
        records = [json.loads(content) for mail in mails
                   for name, content in mail.attachments.items() if name.endswith(".json")]
        self.assertIn("game_seed", records[-1])
        self.assertEqual(len(records[0]["orders"][0]), len(opening))
        return records

    def test_a_campaign_of_ubonga(self):
        records = self.play("ubonga", [
            "BUILD stockade 8", "SENTRY 4", "HUNT 3",
            "PARTY Scouts men 6 porters 8 food 200 gifts 4", "ROUTE Scouts N N NE E home",
            "POSTURE Scouts friendly gifts 3", "ON rescue SEND 8"], "--turns", "14")
        self.assertGreaterEqual(len(records), 12)

    def test_a_battle_of_ancients(self):
        self.assertGreater(len(self.play("ancients", ["CHARGE ALL"])), 2)

    def test_a_skirmish_of_spug(self):
        self.assertGreater(len(self.play("spug", ["CHARGE Red ANY", "HIVE ON"])), 2)
