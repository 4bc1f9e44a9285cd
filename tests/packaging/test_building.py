"""The build honours the builder's flags, and deals rightly with missing packages.

Packages are installed on a pretend machine: a folder of stand-ins for apt-get, sudo and the rest,
which write down what they are asked.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PLAIN = {"PATH": os.environ["PATH"], "LC_ALL": "C"}


class InScratch(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(prefix="pbem-building-"))
        self.addCleanup(shutil.rmtree, self.scratch)


class Flags(InScratch):
    def commands(self, *settings):
        """One command that compiles, and the one that links."""
        lines = subprocess.run(["make", "-n", f"BUILD={self.scratch}", *settings], env=PLAIN,
                               text=True, capture_output=True, check=True).stdout.splitlines()
        return (next(line for line in lines if line.endswith(" base/arena.c")).split(),
                next(line for line in lines if f"-o {self.scratch}/pbem " in line).split())

    def test_the_builders_flags_are_added_to_the_hardening(self):
        compiling, linking = self.commands("CC=my-cc", "CFLAGS=-Os", "CPPFLAGS=-DMINE",
                                           "LDFLAGS=-L/mine")
        self.assertLessEqual({"my-cc", "-Os", "-DMINE", "-fPIE", "-fstack-protector-strong",
                              "-D_FORTIFY_SOURCE=2"}, set(compiling))
        self.assertLessEqual({"my-cc", "-L/mine", "-pie", "-Wl,-z,relro", "-Wl,-z,now"},
                             set(linking))

    def test_the_builders_own_hardening_wins(self):
        compiling, _ = self.commands("CFLAGS=-O2 -fstack-protector-all -D_FORTIFY_SOURCE=3")
        self.assertNotIn("-fstack-protector-strong", compiling)
        self.assertNotIn("-D_FORTIFY_SOURCE=2", compiling)

    def test_fortify_waits_for_the_optimiser(self):
        self.assertNotIn("-D_FORTIFY_SOURCE=2", self.commands("CFLAGS=-O2 -O0")[0])

    def test_plain_make_names_what_is_missing_and_compiles_nothing(self):
        done = subprocess.run(["make", f"BUILD={self.scratch}"], text=True, capture_output=True,
                              env={**PLAIN, "PKG_CONFIG_LIBDIR": str(self.scratch)})
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("libsqlite3-dev", done.stderr)
        self.assertIn("make demo", done.stderr)
        self.assertEqual(list(self.scratch.rglob("*.o")), [])


class Packages(InScratch):
    def setUp(self):
        super().setUp()
        shutil.copy("make/packages", self.scratch)
        (self.scratch / "packages.txt").write_text("".join(
            f"{job} {package} file {self.scratch}/has/{package}\n" for job, package in
            [("build", "libone"), ("build", "libtwo"), ("test", "dovecot-core"),
             ("test", "dovecot-imapd")]))
        for folder in ("bin", "has", "usr/sbin", "etc/init.d"):
            (self.scratch / folder).mkdir(parents=True)
        for tool in ("dirname", "env", "mv", "rm", "tee", "chmod", "touch"):
            (self.scratch / "bin" / tool).symlink_to(shutil.which(tool))
        self.policy = self.scratch / "usr/sbin/policy-rc.d"
        self.stand_in("id", "echo 1000")
        self.stand_in("sudo", '"$@"')
        self.stand_in("update-rc.d", "")
        self.stand_in("apt-get", """
            case $* in *install*) ;; *) exit 0 ;; esac
            case $* in *dovecot*)
                touch etc/init.d/dovecot
                usr/sbin/policy-rc.d dovecot start
                [ $? = 101 ] || echo "dovecot started" >>log ;;
            esac
            [ ! -e broken ] || exit 100
            for word; do case $word in lib*|dovecot*) touch "has/$word" ;; esac; done""")

    def stand_in(self, name, body):
        path = self.scratch / "bin" / name
        path.write_text(f'#!/bin/sh\necho "{name} $*" >>log\n{body}\n')
        path.chmod(0o755)

    def packages(self, *arguments):
        """What the script said, and what it asked of the machine."""
        log = self.scratch / "log"
        log.write_text("")
        done = subprocess.run(
            ["/bin/sh", "./packages", *arguments], cwd=self.scratch, text=True,
            env={"PATH": str(self.scratch / "bin"), "SYSTEM_ROOT": str(self.scratch)},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return done.returncode, done.stdout, log.read_text()

    def test_only_what_is_missing_is_installed_and_only_once(self):
        (self.scratch / "has/libone").touch()
        status, said, asked = self.packages("install", "build")
        self.assertEqual(status, 0, said)
        self.assertIn("Installing missing packages with sudo: libtwo\n", said)
        self.assertRegex(asked, r"sudo .* install --no-install-recommends libtwo\n")
        self.assertEqual(self.packages("install", "build"), (0, "", ""))

    def test_a_check_installs_nothing(self):
        status, said, asked = self.packages("check", "build")
        self.assertEqual((status, asked), (1, ""))
        self.assertIn("libone libtwo", said)

    def test_without_apt_the_packages_are_listed(self):
        (self.scratch / "bin/apt-get").unlink()
        status, said, asked = self.packages("install", "build")
        self.assertEqual((status, asked), (1, ""))
        self.assertIn("libone libtwo", said)

    def test_a_new_dovecot_is_neither_started_nor_enabled(self):
        status, said, asked = self.packages("install", "test")
        self.assertEqual(status, 0, said)
        self.assertNotIn("dovecot started", asked)
        self.assertIn("update-rc.d dovecot disable", asked)
        self.assertEqual(list(self.policy.parent.iterdir()), [])

    def test_the_machines_own_policy_is_put_back_even_after_a_failure(self):
        self.policy.write_text("the machine's own")
        (self.scratch / "broken").touch()
        status, _, asked = self.packages("install", "test")
        self.assertNotEqual(status, 0)
        self.assertNotIn("dovecot started", asked)
        self.assertEqual(self.policy.read_text(), "the machine's own")

    def test_a_dovecot_that_was_there_is_left_alone(self):
        (self.scratch / "has/dovecot-core").touch()
        status, said, asked = self.packages("install", "test")
        self.assertEqual(status, 1)
        self.assertIn("apt-get install dovecot-imapd", said)
        self.assertEqual(asked, "id -u\n")
