"""The moderator's commands by mail: the same table as the command line's, confirmed."""

import re
import unittest
from pathlib import Path

from support import Home, pbem

# These need the host's files, its terminal or a run of their own. RESOLVE has a mail word.
SHELL_ONLY = {"init", "doctor", "run", "resolve", "backup", "restore", "export", "chronicle",
              "verify", "replay", "inspect", "simulate", "play", "demo"}


class PhoneCase(unittest.TestCase):
    def setUp(self):
        self.home = Home(self)
        self.moderator = self.home.moderator

    def ask(self, text, who=None):
        who = who or self.moderator
        who.new_mail()
        who.write(text)
        self.home.pbem("run")
        return self.answer_to(who)

    def answer_to(self, who):
        [answer] = [mail for mail in who.new_mail() if mail.kind in ("held", "receipt")]
        return answer

    def confirm(self, note, who=None):
        who = who or self.moderator
        self.assertEqual(note.kind, "held", note.text)
        who.new_mail()
        who.reply("CONFIRM", to=note)
        self.assertEqual(self.home.pbem("run").stderr, "")
        return self.answer_to(who)

    def do(self, text, who=None):
        note = self.ask(text, who)
        self.assertNotIn("Not taken", note.text)
        answer = self.confirm(note, who)
        self.assertNotIn("Not taken", answer.text)
        return answer

    def games(self):
        return [game["name"] for game in self.home.json("status")["games"]]


class OneTable(PhoneCase):
    def test_every_command_works_by_mail_or_is_known_to_need_the_shell(self):
        commands = set(re.findall(r"(?m)^  ([a-z]+)  ", pbem("--help").stdout))
        listing = self.ask("HELP").text.split("For the moderator")[1]
        listed = {word.lower() for word in re.findall(r"(?m)^\| ([A-Z]+)\b", listing)}
        self.assertEqual(commands - SHELL_ONLY, listed - {"extend", "resolve"})

    def test_each_flag_that_takes_a_value_is_known_by_mail(self):
        flags = re.findall(r"(?m)^  --([\w-]+) [A-Z]", pbem("new", "--help").stdout)
        answer = self.ask("\n\n".join(f"NEW caves {flag}" for flag in flags))
        self.assertGreater(len(flags), 9)
        for flag in flags:
            self.assertIn(f"{flag} needs its value after it", answer.words)

    def test_the_same_commands_leave_the_same_game_either_way(self):
        shell = Home(self)
        steps = [
            (["new", "caves", "--rules", "ug", "--seed", "test", "--turns", "6"], ""),
            (["add", "caves", "Big Bear", "bear@example.test"], ""),
            (["add", "caves", "Wolf", "wolf@example.test"], ""),
            (["add", "caves", "Rock", "--bot", "sensible"], ""),
            (["invite", "caves", "elk@example.test"], ""),
            (["start", "caves"], ""),
            (["deadline", "caves", "2027-01-12 09:30"], ""),
            (["announce", "caves", "-"], "No turn at midwinter.\n\nSorry!"),
            (["orders", "caves", "Big Bear", "--set", "-"], "SKILLS 0 1 2"),
            (["readdress", "caves", "Wolf", "wolf@elsewhere.test"], ""),
            (["replace", "caves", "Rock", "fox@example.test"], ""),
            None,
            (["correct", "caves", "Big Bear", "-"], "SKILLS 0 2 1"),
            (["reopen", "caves"], ""),
            (["remove", "caves", "Rock"], ""),
            (["end", "caves"], ""),
        ]
        lines = []
        for step in [*steps, None]:
            if step:
                words, block = step
                shell.pbem(*words, stdin=block)
                lines.append(" ".join([words[0].upper(), *words[1:]]))
                lines += [block, "END"] if block else []
                continue
            self.do("\n".join(lines))
            lines = []
            self.assertEqual(self.home.json("status", "caves"), shell.json("status", "caves"))
            for home in (shell, self.home):
                home.resolve("caves")
        self.assertEqual(self.home.json("export", "caves"), shell.json("export", "caves"))
        self.assertEqual(self.home.json("log"), shell.json("log"))


class AsTyped(PhoneCase):
    def test_forms_of_one_command(self):
        forms = [
            'pbem new g --rules ug --seed s --schedule "mon,thu 20:00" --invite-only',
            "New g —rules ug —seed s —schedule “mon,thu 20:00” —invite-only",
            "new g rules ug seed s schedule mon,thu 20:00 invite-only",
            "NEW g --rules=ug --seed=s --schedule='mon,thu 20:00' --invite-only",
            "NEW g\nRules: ug\nSeed: s\nSchedule: mon,thu 20:00\nInvite-only\n\nThanks",
            "NEW g --rules ug --seed s --timezone UTC --misses 3 --invite-only --schedule\n"
            "mon,thu 20:00",
        ]
        for number, form in enumerate(forms):
            with self.subTest(form):
                self.do(form.replace(" g", f" g{number}", 1))
                game = self.home.json("status", f"g{number}")
                self.assertEqual((game["rules"], game["schedule"], game["invite_only"]),
                                 ("ug", "mon,thu 20:00", True))

    def test_the_guide_s_examples(self):
        guide = Path("docs/club.md").read_text().split("\n## ")[1]
        for example in re.findall(r"(?ms)^```mail\n(.*?)^```", guide):
            self.do(example.replace(" rules ug", " seed s rules ug"))
        self.assertEqual(self.home.json("status", "caves")["deadline"], "2027-03-28T17:00:00Z")

    def test_a_phone_s_capitals_and_links(self):
        self.do("New caves rules ug seed s\n"
                "Add caves O'Hara hara@example.test<mailto:hara@example.test>\n"
                "Add caves Big Bear bear@example.test\n"
                "Add caves Old Rock bot idle\n"
                "Start caves\n\nSent from my iPhone")
        game = self.home.json("status", "caves")
        self.assertEqual([(player["name"], player["address"]) for player in game["players"]],
                         [("O'Hara", "hara@example.test"), ("Big Bear", "bear@example.test"),
                          ("Old Rock", None)])
        self.assertEqual(game["state"], "running")

    def test_a_command_s_own_words_may_be_in_capitals(self):
        self.assertIn("Mails to try again: 0", self.do("OUTBOX RETRY ALL").words)

    def test_an_announcement_is_text_and_never_a_command(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        bear.new_mail()
        self.do('ANNOUNCE caves Mind the *new* "rules" --now\nand be kind.\n\n'
                "ANNOUNCE caves\nEnd caves soon?\n\nPAUSE caves\nEND")
        first, second = bear.new_mail()
        self.assertIn('Mind the *new* "rules" --now and be kind.', first.words)
        self.assertIn("End caves soon? PAUSE caves", second.words)
        game = self.home.json("status", "caves")
        self.assertEqual((game["state"], game["paused"]), ("running", False))

    def test_commands_copied_from_our_own_mail(self):
        self.home.start_game("caves", "Bear", "Wolf")
        self.do("ANNOUNCE caves Hurry up.\n`pbem deadline caves +1d`\npbem resolve caves 0")
        self.assertEqual(self.home.turn("caves"), 1)
        self.assertIn("moved the deadline", self.home.pbem("log", "caves").stdout)
        self.assertIn("not a command by mail", self.ask("pbem backup copy.db").words)

    def test_prose_is_no_command(self):
        self.home.start_game("caves", "Bear", "Wolf")
        self.moderator.write("New players are welcome.\n\nEnd of term is near.\n\n"
                             "Start thinking about it.\n\nAdd some salt.\n\nEnd")
        self.home.pbem("run")
        self.assertEqual(self.moderator.new_mail(), [])

    def test_mistakes_are_named_before_anything_is_confirmed(self):
        self.home.start_game("caves", "Bear", "Wolf")
        for line, why in [("NEW caves rules ug", "already a game called caves"),
                          ("NEW hills rules ug shedule sun 18:00", "did you mean schedule?"),
                          ("ADD caves", "the form is ADD <game> <player> [<address>]"),
                          ("END cavse", "did you mean caves?"),
                          ("CORRECT caves Bear", "on the lines below"),
                          ("ORDERS caves Bear set\nSKILLS 0 1 2\nHave fun\nEND", "is no order")]:
            with self.subTest(line):
                answer = self.ask(line)
                self.assertEqual(answer.kind, "receipt")
                self.assertIn(why, answer.words)


class Safety(PhoneCase):
    def test_nothing_changes_and_no_mail_goes_until_it_is_confirmed(self):
        note = self.ask("NEW caves rules ug seed s\nADD caves Bear bear@example.test\n"
                        "ADD caves Wolf wolf@example.test\nSTART caves")
        self.assertEqual((note.kind, self.games(), len(self.home.sent_mail())), ("held", [], 1))
        self.confirm(note)
        self.assertEqual(self.games(), ["caves"])
        self.assertIn("already been confirmed", self.confirm(note).words)

    def test_a_mail_can_name_no_file(self):
        self.home.start_game("caves", "Bear", "Wolf")
        self.home.resolve("caves")
        secret, copy = self.home.path / "secret", self.home.path / "copy"
        secret.write_text("hidden words\n")
        for line in [f"NEW war rules ancients option scenario=@{secret}",
                     f"ORDERS caves Bear --set {secret}", f"CORRECT caves Bear {secret}",
                     f"MAIL 1 --save {copy}", f"BACKUP {copy}", f"CHRONICLE caves {copy}"]:
            with self.subTest(line):
                answer = self.ask(line)
                self.assertIn("Not taken", answer.text)
                self.assertNotIn("hidden", answer.text)
                self.assertFalse(copy.exists())

    def test_players_and_strangers_have_no_commands(self):
        bear, _ = self.home.start_game("caves", "Bear", "Wolf")
        stranger = self.home.player("Stranger")
        bear.reply("END caves\nORDERS caves Wolf")
        stranger.write("END caves")
        self.home.pbem("run")
        self.assertIn("only the moderator can ask for that", bear.next_mail().words)
        self.assertEqual(stranger.new_mail(), [])
        self.assertEqual(self.home.json("status", "caves")["state"], "running")

    def test_a_late_confirmation_does_not_fall_on_another_turn(self):
        self.home.start_game("caves", "Bear", "Wolf")
        self.home.resolve("caves")
        note = self.ask("REOPEN caves")
        self.home.resolve("caves")
        self.assertIn("sent in turn 1, and caves is now at turn 2", self.confirm(note).words)
        self.assertEqual(self.home.turn("caves"), 2)


class AModeratorWhoPlays(PhoneCase):
    def setUp(self):
        super().setUp()
        self.bear, self.wolf = self.home.start_game("caves", "Bear", "Wolf")
        self.home.configure("host", moderator=f"{self.moderator.address}, {self.bear.address}")

    def test_orders_for_another_are_not_their_own(self):
        self.do("ORDERS caves Wolf\nSKILLS 0 1 2", self.bear)
        self.assertEqual(self.home.orders("caves", self.wolf), ["SKILLS 0 1 2"])
        self.assertEqual(self.home.orders("caves", self.bear), [])

    def test_a_forger_cannot_make_them_see_a_rival_s_orders(self):
        self.wolf.reply("SKILLS 0 1 2")
        note = self.ask("ORDERS caves Wolf\n\nMAIL 1", self.bear)
        self.assertNotIn("SKILLS", note.text)
        self.assertEqual(self.confirm(note, self.bear).text.count("SKILLS 0 1 2"), 2)

    def test_a_reply_can_order_and_moderate_at_once(self):
        self.bear.reply("SKILLS 0 2 1\nDEADLINE caves 2027-01-20 10:00")
        self.home.pbem("run")
        self.assertIn("20 January", self.confirm(self.answer_to(self.bear), self.bear).words)
        self.assertEqual(self.home.json("status", "caves")["deadline"], "2027-01-20T10:00:00Z")
        self.assertEqual(self.home.orders("caves", self.bear), ["SKILLS 0 2 1"])

    def test_they_can_give_their_own_seat_away(self):
        self.bear.reply("REPLACE caves Bear fox@example.test")
        self.home.pbem("run")
        self.bear.reply("CONFIRM\nREADY")
        self.home.pbem("run")
        self.assertIn("ended your part in that game", self.answer_to(self.bear).words)
        seat = self.home.json("status", "caves")["players"][0]
        self.assertEqual((seat["address"], seat["status"]), ("fox@example.test", "awaited"))

    def test_each_moderator_confirms_only_their_own_and_both_are_told_things(self):
        note = self.ask("END caves")
        self.assertIn("from the address that the note went to",
                      self.confirm(note, self.bear).words)
        self.home.wait_for_deadline("caves")
        self.home.pbem("run")
        for moderator in (self.moderator, self.bear):
            self.assertIn("moderator", [mail.kind for mail in moderator.new_mail()])
