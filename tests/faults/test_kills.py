"""A run killed as it enters any system call that changes something on disk loses nothing."""

import os
import random
import signal
import subprocess

from support.scene import Scene

CALLS = "pwrite64,write,fsync,fdatasync,ftruncate,?rename,?renameat,?renameat2,?unlink,unlinkat"
KILLS = 200


class Kills(Scene):
    def traced(self, *flags):
        with self.home.start("run", strace=flags, stderr=subprocess.PIPE, text=True) as run:
            trace = run.stderr.read()
        return run.returncode, trace

    def kill_points(self):
        status, trace = self.traced("-e", f"trace={CALLS}", "-s", "0")
        self.assertEqual(status, 0, trace)
        self.rewind()
        calls = [line.partition("(")[0] for line in trace.splitlines()]
        return [(call, calls[:at + 1].count(call)) for at, call in enumerate(calls)]

    def test_a_run_killed_anywhere_is_finished_by_the_next(self):
        records, mails = self.undisturbed()
        points = self.kill_points()
        self.assertGreaterEqual(len(points), KILLS)
        for call, count in random.Random(1).sample(points, KILLS):
            with self.subTest(call=call, count=count):
                status, _ = self.traced("-e", f"trace={call}", "-o", os.devnull,
                                        "-e", f"inject={call}:signal=KILL:when={count}")
                self.assertEqual(status, -signal.SIGKILL)
                self.home.pbem("run")
                got_records, got_mails = self.outcome()
                self.assertEqual(got_records, records)
                self.assertEqual(sorted(set(got_mails)), mails)
                self.assertLessEqual(len(got_mails), len(mails) + 1)
            self.rewind()
