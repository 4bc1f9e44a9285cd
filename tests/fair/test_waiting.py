"""A relay that takes the request and says nothing."""

import threading
import unittest

from support.beacon import FairHome


class Waiting(unittest.TestCase):
    def test_a_silent_relay_is_given_up_on_once_a_run_and_other_games_go_on(self):
        home = FairHome(self)
        for game in "peaks", "hills":
            home.start_game(game, "Bear", "Wolf")
        home.pbem("new", "plain", "--rules", "ug", "--seed", "plain")
        for name in "Elk", "Boar":
            home.pbem("add", "plain", name, "--bot", "sensible")
        home.pbem("start", "plain")
        home.lock("peaks")
        home.wait(seconds=3)
        home.pbem("resolve", "hills", 0)

        released = threading.Event()
        self.addCleanup(released.set)
        home.relay.answer = lambda _: (None, released.wait())
        home.wait(minutes=15)
        self.assertIn("gave no answer", home.pbem("resolve", "plain", 0, status=75).stderr)
        self.assertEqual(home.relay.asked, [42])
        self.assertEqual([home.turn(game) for game in ("peaks", "hills", "plain")], [0, 0, 1])

        home.relay.answer = None
        self.assertIn("round 43", home.pbem("run", status=75).stderr)
        self.assertEqual([home.turn(game) for game in ("peaks", "hills")], [1, 0])
