"""With many games due, the first reports leave while the other turns are being played."""

import re
import signal
import subprocess
import threading
import unittest

from support import Home, temporary_folder
from support.follower import PATIENCE, await_true
from support.provider import Provider

GAMES = [f"game{number}" for number in range(18)]  # more than one transaction's worth


class ManyGames(unittest.TestCase):
    def setUp(self):
        """Every game is due, and its Bear has written."""
        self.home = Home(self)
        seated = [self.home.start_game(game, f"Bear{number}", f"Wolf{number}")
                  for number, game in enumerate(GAMES)]
        for bear, _ in seated:
            bear.reply("SKILLS 3 0 0")
        self.addresses = sorted(player.address for players in seated for player in players)
        self.home.wait_for_deadline(GAMES[0])

    def start_run(self, *strace):
        run = self.home.start("run", strace=strace)
        self.addCleanup(run.wait)
        self.addCleanup(run.kill)
        return run

    def stall(self, provider, after, answer=None):
        """Has the server keep its answer to one recipient until the event is set."""
        event = threading.Event()
        provider.on("RCPT", lambda: event.wait(PATIENCE) and answer, times=1, after=after)
        self.addCleanup(event.set)
        return event

    def await_all_played(self, provider, offered):
        await_true(lambda: provider.count("RCPT") == offered)
        await_true(lambda: self.home.turn(GAMES[-1]) == self.home.turn("game9") == 1)

    def reported(self, provider):
        return sorted(address for address, mail in provider.arrived if mail.kind == "report")

    def test_the_first_reports_leave_beside_the_run_once_their_turns_are_on_disk(self):
        trace = temporary_folder(self) / "trace"
        run = self.start_run("-fy", "-s9000", "-o", trace, "-e",
                             "trace=pwrite64,fdatasync,fsync,?rename,?renameat,?renameat2")
        self.assertEqual(run.wait(PATIENCE), 0)
        calls = re.findall(r"^(\d+) +(\w+)\((.*)", trace.read_text(), re.MULTILINE)
        played = next(at for at, call in enumerate(calls) if "next_commitment" in call[2])
        left = next(at for at, call in enumerate(calls) if call[1].startswith("rename"))
        self.assertNotEqual(calls[left][0], calls[played][0], "one thread did both")
        self.assertTrue(any("sync" in name and "pbem.db-wal" in rest
                            for _, name, rest in calls[played:left]))
        kinds = [mail.kind for mail in self.home.sent_mail()]
        self.assertEqual((kinds.count("report"), kinds.count("receipt")), (36, 18))

    def test_a_slow_server_holds_up_no_turn_and_no_command(self):
        provider = Provider(self, self.home)
        stalled = self.stall(provider, after=2)
        run = self.start_run()
        self.await_all_played(provider, offered=3)
        with self.home.database() as database:
            [[game, player, old]] = database.execute(
                "SELECT game.name, seat.name, recipient FROM outgoing JOIN game ON game.id ="
                " outgoing.game JOIN seat ON seat.id = seat WHERE kind = 'report'"
                " ORDER BY outgoing.id LIMIT 1 OFFSET 9")
        readdress = self.home.start("readdress", game, player, "new@example.test",
                                    stdout=subprocess.DEVNULL)
        await_true(lambda: "new@example.test" in self.home.pbem("status", game).stdout)
        stalled.set()
        self.assertEqual((run.wait(PATIENCE), readdress.wait(PATIENCE)), (0, 0))

        self.assertNotIn(old, self.reported(provider))
        self.assertEqual([address for address in self.reported(provider) if "new" not in address],
                         [address for address in self.addresses if address != old])
        self.assertIn("new@example.test", self.reported(provider))
        kinds = provider.kinds()
        self.assertNotIn("report", kinds[kinds.index("receipt"):])

    def test_a_run_killed_in_the_middle_of_a_batch_repeats_none_of_it(self):
        provider = Provider(self, self.home)
        stalled = self.stall(provider, after=5, answer="421 Goodbye")
        run = self.start_run()
        self.await_all_played(provider, offered=6)
        run.kill()
        self.assertEqual(run.wait(PATIENCE), -signal.SIGKILL)
        stalled.set()
        self.home.pbem("run")
        self.assertEqual(self.reported(provider), self.addresses)

    def test_a_quota_that_nobody_named_is_spent_on_reports_and_loses_nothing(self):
        provider = Provider(self, self.home)
        provider.quota, provider.refusal = 10, ("DOT", "554 5.2.0 No more today")
        self.home.pbem("run", status=75)
        self.assertEqual(provider.kinds(), ["report"] * 10)
        self.assertEqual({self.home.turn(game) for game in GAMES}, {1})
        provider.quota = 1000
        self.home.wait(hours=2)
        self.home.pbem("run")
        self.assertEqual(self.reported(provider), self.addresses)
