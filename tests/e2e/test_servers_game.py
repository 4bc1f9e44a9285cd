"""A whole game by real IMAP and SMTP, with nobody at the keyboard."""

import json
import unittest

from support import Home, Rig, pbem
from support.evidence import save_evidence

TURNS = 4


class WholeGame(unittest.TestCase):
    def test_four_tribes_play_ug_to_its_end_and_can_verify_it(self):
        rig = Rig(self)
        home = Home(self, rig)
        players = home.start_game("caves", "Bear", "Wolf", "Elk", "Owl", flags=["--turns", TURNS])
        reports = {player: [player.next_mail()] for player in players}

        for turn in range(TURNS + 1):
            orders = [f"RAID {players[seat - 1].name}" if turn else "START melee"
                      for seat in range(len(players))]
            for player, order in zip(players, orders):
                player.reply(f"Ugh!\n{order.lower()}")
            quiet = home.pbem("run")
            self.assertEqual(quiet.stdout + quiet.stderr, "")
            for player, order in zip(players, orders):
                self.assertIn(order, player.next_mail().text)

            home.wait_for_deadline("caves")
            home.pbem("run")
            for player, order in zip(players, orders):
                reports[player].append(player.next_mail())
                record = json.loads(reports[player][-1].attachments[f"turn-{turn}.json"])
                self.assertIn(order, json.dumps(record["orders"]))

        self.assertEqual(home.json("status", "caves")["state"], "finished")
        home.pbem("verify", "caves")
        kept = reports[players[0]][1:]
        self.assertFalse(any(part.defects for report in kept for part in report.message.walk()))
        pbem("verify", *save_evidence(self, *(report.raw for report in kept)))
