"""`pbem run --follow`, beside a test."""

import time

# Less than the five minutes after which the follower runs for no reason at all.
PATIENCE = 200


def await_true(question):
    """Asks until the answer is true, and returns it."""
    limit = time.monotonic() + PATIENCE
    while not (answer := question()):
        if time.monotonic() > limit:
            raise AssertionError("what the test waits for never happened")
        time.sleep(0.05)
    return answer


class Follower:
    """Follows a home by the home's clock, or else by the real one."""

    def __init__(self, test, home, real_clock=False):
        self._log = home.path.parent / "follower.log"
        with open(self._log, "w") as log:
            self.process = home.start("run", "--follow", "--verbose", stdout=log, stderr=log,
                                      env={"PBEM_NOW": ""} if real_clock else {})
        test.addCleanup(self.stop)
        await_true(self.runs)

    @property
    def said(self):
        return self._log.read_text()

    def runs(self):
        return self.said.count("Mails read")

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)
