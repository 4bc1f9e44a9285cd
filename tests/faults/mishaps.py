"""What can go wrong. Each fault begins when it is called, and returns what ends it."""

import datetime
import math

from season import GAME
from support import HANG_UP

REFUSALS = [
    ("DOT", "554 5.2.0 STOREDRV.Submission.Exception:RefuseQuota"),
    ("DOT", "550 5.2.251 Sender throttled"),
    ("RCPT", "551 5.7.1 Not authorised to send from this header address"),
    ("DATA", "554 Enough for today"),
    ("RCPT", "554 5.7.1 Relay access denied"),
    ("MAIL", "550 5.4.5 Daily limit exceeded"),
    ("RCPT", "451 4.7.0 Try later"),
    ("EHLO", HANG_UP),
    None,  # the mail is taken, and a note comes back
]


def account(season):
    season.provider.refusal = season.random.choice(REFUSALS)
    season.provider.quota = season.random.randrange(5)
    season.note(f"{season.provider.quota} more mails, then {season.provider.refusal}")
    return lambda: setattr(season.provider, "quota", math.inf)


def recipient(season):
    person = season.random.choice(list(season.people.values()))
    answer = season.random.choice(["421 4.7.0 Not now", "452 4.2.2 Full", HANG_UP,
                                   "550 5.1.1 No such user", "554 5.7.1 Unwelcome"])
    season.provider.on(f"RCPT TO:<{person.player.address}", answer)
    season.note(f"{person.player.name} gets {answer}")
    person.was_faulty = True
    return season.provider.mend


def inbox(season):
    season.home.configure("inbox", url="maildir:missing")
    return lambda: season.home.configure("inbox", url="maildir:inbox")


def clock(season):
    def set_error(days):
        season.clock_error = datetime.timedelta(days=days)
        season.wait(datetime.timedelta())

    set_error(season.random.choice([365, -365, -40]))
    season.note(f"the clock is out by {season.clock_error}")
    return lambda: set_error(0)


def disk(season):
    season.disk_room = season.random.randrange(30_000, 400_000)
    return lambda: setattr(season, "disk_room", None)


def limit(season):
    season.home.configure("outbox", per_minute=season.random.randint(1, 3))
    return lambda: season.home.configure("outbox", per_minute=None)


FAULTS = [account, account, recipient, recipient, inbox, clock, disk, limit]


def host_off(season):
    season.wait(datetime.timedelta(weeks=3))


def readdress(season):
    person = season.random.choice(list(season.people.values()))
    address = f"{person.player.name.lower()}{len(season.diary)}@example.test"
    was = person.player, person.can_answer
    season.move(person, address)
    if "is now played" in season.pbem("readdress", GAME, person.player.name, address).stdout:
        season.backup = None  # a change of seat is not in the records, so a restore undoes it
    else:
        person.player, person.can_answer = was


def reopen(season):
    """The turn after will have the commitment that it had, but must be asked for again."""
    if season.queued():
        return
    later = season.open_commitment()
    if "is open" in season.pbem("reopen", GAME).stdout:
        season.backup = None
        for person in season.people.values():
            person.asked.pop(later, None)
            person.can_answer.discard(later)
            person.order = None, None


def back_up(season):
    if not season.clock_error:
        season.backup = season.folder / "backup.db"
        season.home.pbem("backup", season.backup)


def restore(season):
    """The backup is copied in by hand, and cron runs, before the moderator catches up."""
    reports = {mail.attachments[name]: name for person in season.people.values()
               for mail in person.arrivals for name in mail.attachments if ".json" in name}
    records = season.records()
    mailed = b"".join(reports)
    if not season.backup or season.clock_error or "inbox" in season.faults or \
            not all(record["hash"].encode() in mailed for record in records):
        return
    season.home.put_database(season.backup)
    season.backup = None
    if (before := season.records()) != records:
        result = season.pbem("run")
        assert result.status != 0 and season.records() == before, "an old backup played on"
    paths = [season.folder / f"{number}.json" for number in range(len(reports))]
    for path, record in zip(paths, reports):
        path.write_bytes(record)
    season.pbem("restore", *paths)
    assert season.records() == records, "the restored game has other records"

    # What was in the lost queue is lost with it, and what the backup had yet to send goes again.
    season.letters.clear()
    season.restored = True


EVENTS = [host_off, readdress, reopen, back_up, back_up, restore, restore]
