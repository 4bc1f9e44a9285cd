"""The test runner counts truly: no way of going wrong passes for success."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMOCKA = """#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <stdint.h>
#include <cmocka.h>
static void first(void **state) { assert_non_null(state); }
static void second(void **state) { %s; }
int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(first), cmocka_unit_test(second)};
    %s;
}
"""
RUN = "return cmocka_run_group_tests(tests, NULL, NULL)"

UNITTEST = """import os, unittest
class Sample(unittest.TestCase):
    def test_first(self): pass
    def test_second(self):
        %s
"""


class Runner(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = Path(scratch.name)

    def check(self, arguments, last_line):
        done = subprocess.run([sys.executable, "-B", "tests/run.py", *arguments], text=True,
                              capture_output=True, env={"PYTHONDONTWRITEBYTECODE": "1"})
        self.assertEqual(done.stdout.splitlines()[-1], last_line)
        self.assertEqual(done.returncode == 0, last_line.endswith(" 0 failed") and bool(arguments))

    def test_cmocka_programs(self):
        for second, main, last_line in [
                ("", RUN, "2 passed, 0 failed"),
                ("skip()", RUN, "1 passed, 0 failed"),
                ("fail()", RUN, "1 passed, 1 failed"),
                ("abort()", RUN, "1 passed, 1 failed"),
                ("exit(0)", RUN, "1 passed, 1 failed"),
                ("", RUN + " + 23", "2 passed, 1 failed"),  # as LeakSanitizer ends a program
                ("", "return 0", "0 passed, 1 failed")]:
            with self.subTest(second=second, main=main):
                program = self.scratch / "test_sample"
                subprocess.run(["cc", "-w", "-xc", "-", "-o", program,
                                "-lcmocka"], input=CMOCKA % (second, main), text=True, check=True)
                self.check([program], last_line)

    def test_python_files(self):
        for source, last_line in [
                (UNITTEST % "pass", "2 passed, 0 failed"),
                (UNITTEST % "self.fail()", "1 passed, 1 failed"),
                (UNITTEST % "with self.subTest(): self.fail()", "1 passed, 1 failed"),
                (UNITTEST % "os._exit(0)", "1 passed, 1 failed"),
                ("import no_such_module", "0 passed, 1 failed"),
                ("", "0 passed, 1 failed")]:
            with self.subTest(source=source):
                (self.scratch / "test_sample.py").write_text(source)
                self.check([self.scratch / "test_sample.py"], last_line)

    def test_a_file_that_hangs_is_ended(self):
        (self.scratch / "test_sample.py").write_text("import time; time.sleep(600)")
        self.check(["--limit", "1", self.scratch / "test_sample.py"], "0 passed, 1 failed")

    def test_a_missing_program_or_no_file_at_all_fails(self):
        self.check([self.scratch / "test_absent"], "0 passed, 1 failed")
        self.check([], "0 passed, 0 failed")
