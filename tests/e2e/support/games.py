"""The games that the program has, so that a test of them all needs no list of its own."""

import re

from .home import pbem


def all_rules():
    """Each name that --rules takes, as the program lists them for a wrong one."""
    choices = pbem("simulate", "--rules", "?", status=64).stderr.rpartition("choose")[2]
    names = [word for word in re.findall(r"\w+", choices) if word != "or"]
    if "ug" not in names:
        raise AssertionError(f"cannot tell the games from: {choices}")
    return names
