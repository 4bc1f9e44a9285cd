"""Each way of installing gives a hardened program that works with its source gone."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ.get("PBEM", "build/pbem")).resolve()
BUILD = PROGRAM.parent

# The make that runs these tests must not pass its own flags to the builds under test.
PLAIN = {"PATH": os.environ["PATH"], "LC_ALL": "C"}

# verify.html takes packages from apt and npm, which must be reached as this machine reaches them.
ONLINE = {**PLAIN, **{name: value for name, value in os.environ.items()
                      if re.fullmatch(r"(?i)home|(node|npm|ssl|apt)_.*|.*_proxy", name)}}


def run(*command, cwd=None, env=PLAIN):
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=env, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}")
    return done.stdout


def make(tree, *arguments, env=PLAIN):
    return run("make", f"-j{os.cpu_count()}", *arguments, cwd=tree, env=env)


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


class Installing(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(tempfile.mkdtemp(prefix="pbem-packaging-"))
        cls.addClassCleanup(shutil.rmtree, cls.scratch)
        make(".", "dist", f"BUILD={cls.scratch}")
        run("tar", "-xf", next(cls.scratch.glob("pbem-*.tar.gz")), "-C", cls.scratch)
        tree = next(path for path in cls.scratch.iterdir() if path.is_dir())
        cls.shipped = files_under(tree)

        cls.prefix = cls.scratch / "from tarball"
        make(tree, "install", f"PREFIX={cls.prefix}")
        make(tree, "deb", env=ONLINE)
        cls.deb = shutil.move(next(tree.glob("build/pbem_*.deb")), cls.scratch)
        shutil.rmtree(tree)

    def folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def check_hardened(self, program):
        elf = run("readelf", "--wide", "--program-headers", "--dynamic", "--dyn-syms", program)
        self.assertRegex(elf, r"FLAGS_1.* PIE")
        self.assertRegex(elf, r"FLAGS_1.* NOW")
        self.assertIn("GNU_RELRO", elf)
        self.assertRegex(elf, r"GNU_STACK.* RW ")
        self.assertIn("__stack_chk_fail", elf)
        self.assertRegex(elf, r"__\w*printf_chk")
        self.assertNotRegex(elf, "RPATH|RUNPATH")

    def check_installed(self, prefix):
        for path in ("man/man1/pbem.1*", "man/man5/pbem.ini.5*", "doc/pbem/docs/*.md",
                     "bash-completion/completions/pbem"):
            self.assertTrue(list(prefix.glob(f"share/{path}")), path)
        self.check_hardened(prefix / "bin/pbem")
        elsewhere = self.folder()
        shown = run(prefix / "bin/pbem", "demo", "--seed", "test", cwd=elsewhere,
                    env={"HOME": str(elsewhere), "TMPDIR": str(elsewhere)})
        self.assertIn("verified", shown)

    def test_the_tarball_holds_the_source_and_nothing_built(self):
        self.assertLessEqual({"Makefile", ".ci/run", "tests/run.py"}, set(self.shipped))
        self.assertEqual([path for path in self.shipped
                          if re.search(r"^build/|^\.git/|__pycache__", path)], [])

    def test_from_the_tarball(self):
        self.check_installed(self.prefix)

    def test_from_the_package(self):
        root = self.folder()
        run("dpkg-deb", "--extract", self.deb, root)
        self.check_installed(root / "usr")
        self.assertIn("<h1>Check a game", (root / "usr/share/doc/pbem/verify.html").read_text())
        self.assertIn('ExecStart="/usr/bin/pbem" run',
                      (root / "usr/lib/systemd/user/pbem.service").read_text())

    def test_the_package_depends_on_each_library_that_the_program_loads(self):
        depends = run("dpkg-deb", "--field", self.deb, "Depends").split(",")
        names = {entry.split()[0] for entry in depends}
        self.assertLessEqual({"tzdata", "ca-certificates", "fonts-dejavu-core"}, names)
        needed = re.findall(r"NEEDED.*\[(.*)\]", run("readelf", "-d", self.prefix / "bin/pbem"))
        self.assertGreater(len(needed), 5)
        for library in needed:
            owners = run("dpkg-query", "--search", f"*/{library}")
            self.assertTrue(names & set(re.findall(r"(?m)^[^:]+", owners)), library)

    def test_from_a_clone_and_away_again(self):
        root = self.folder()
        place = (f"BUILD={os.path.relpath(BUILD)}", f"DESTDIR={root}", "PREFIX=/opt/games")
        make(".", "install", *place)
        self.check_installed(root / "opt/games")
        self.assertIn('ExecStart="/opt/games/bin/pbem" run',
                      (root / "opt/games/share/systemd/user/pbem.service").read_text())
        make(".", "uninstall", *place)
        self.assertEqual(files_under(root), [])
        self.assertFalse((root / "opt/games/share/doc/pbem").exists())

    @unittest.skipUnless(shutil.which("systemd-analyze"), "systemd is not installed")
    def test_systemd_accepts_the_timer_and_its_service(self):
        units = sorted((self.prefix / "share/systemd/user").iterdir())
        self.assertEqual([unit.name for unit in units],
                         ["pbem-follow.service", "pbem.service", "pbem.timer"])
        complaints = run("systemd-analyze", "--user", "--man=no", "verify", *units,
                         env={**PLAIN, "XDG_RUNTIME_DIR": str(self.folder())})
        self.assertNotIn("pbem", complaints)
