"""Runs cmocka programs and Python unittest files side by side, and counts their tests.

A file that crashes, hangs, stops early or holds no test is a failure. The last line is always
"N passed, N failed".
"""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

running = set()


@dataclass
class Outcome:
    path: str
    passed: int
    failed: int
    skipped: int
    seconds: float
    output: str


class CmockaStyleResult(unittest.TextTestResult):
    """Marks each test as cmocka does, so that one reader serves for both kinds of file."""

    def addSuccess(self, test):
        print(f"[       OK ] {test.id()}", flush=True)

    def addSkip(self, test, reason):
        print(f"[  SKIPPED ] {test.id()}: {reason}", flush=True)


def run_unittest_file(path):
    sys.path.insert(0, os.getcwd())
    tests = unittest.defaultTestLoader.discover(str(path.parent), pattern=path.name)
    print(f"[==========] Running {tests.countTestCases()} test(s).", flush=True)
    runner = unittest.TextTestRunner(resultclass=CmockaStyleResult, verbosity=0)
    return 0 if runner.run(tests).wasSuccessful() else 1


def stop(process):
    """Ends a test file and any servers that it started."""
    try:
        os.killpg(process.pid, signal.SIGKILL)
    except ProcessLookupError:
        pass


def execute(command, limit):
    """The command's output, and what was wrong with the way it ended, if anything."""
    environment = {name: value for name, value in os.environ.items()
                   if name not in ("PBEM_HOME", "PBEM_NOW", "CMOCKA_MESSAGE_OUTPUT")}
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                                       env=environment, start_new_session=True)
        except OSError as error:
            return "", f"could not start: {error.strerror}"
        running.add(process)
        try:
            status = process.wait(limit)
            fault = f"exit status {status}" if status > 0 else None
            if status < 0:
                fault = f"killed by {signal.Signals(-status).name}"
        except subprocess.TimeoutExpired:
            fault = f"still running after {limit} s"
        stop(process)
        process.wait()
        running.discard(process)
        log.seek(0)
        return log.read().decode(errors="replace"), fault


def run_file(path, limit):
    began = time.monotonic()
    command = [sys.executable, __file__, "--here", path] if path.endswith(".py") else [path]
    output, fault = execute(command, limit)

    planned = sum(map(int, re.findall(r"\[=+\] .*Running (\d+) test\(s\)", output)))
    passed = output.count("[       OK ] ")
    skipped = len(set(re.findall(r"\[  SKIPPED \] (?!.*test\(s\))(.*)", output)))
    failed = max(planned - passed - skipped, 0)
    if not fault and not passed:
        fault = "no test ran"
    if fault:
        failed = max(failed, 1)
        output += f"{path}: {fault}\n"
    return Outcome(path, passed, failed, skipped, time.monotonic() - began, output)


def show(outcome):
    for line in outcome.output.splitlines():
        routine = line.startswith(("[ RUN      ]", "[       OK ]"))
        if (outcome.failed and not routine) or line.startswith("[  SKIPPED ]"):
            print(f"    {line}")
    verdict = "FAIL" if outcome.failed else "ok"
    print(f"{verdict:4} {outcome.passed:4}/{outcome.passed + outcome.failed:<4}"
          f"{outcome.seconds:6.1f} s  {outcome.path}", flush=True)


def run_all(paths, jobs, limit):
    outcomes = []
    pool = ThreadPoolExecutor(jobs)
    try:
        for future in as_completed([pool.submit(run_file, path, limit) for path in paths]):
            outcomes.append(future.result())
            show(outcomes[-1])
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for process in list(running):
            stop(process)
    return outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="cmocka programs and test_*.py files")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="files to run at once")
    parser.add_argument("--limit", type=int, default=1200, help="seconds allowed for each file")
    parser.add_argument("--here", type=Path, help="run one Python file in this process")
    arguments = parser.parse_args()
    if arguments.here:
        return run_unittest_file(arguments.here)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    outcomes = run_all(arguments.files, arguments.jobs, arguments.limit)
    if not outcomes:
        print("No test file was chosen.")
    for outcome in outcomes:
        if outcome.failed:
            print(f"failed: {outcome.path}")
    if skipped := sum(outcome.skipped for outcome in outcomes):
        print(f"{skipped} skipped")
    failed = sum(outcome.failed for outcome in outcomes)
    print(f"{sum(outcome.passed for outcome in outcomes)} passed, {failed} failed")
    return 1 if failed or not outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
