"""Measures pbem against its speed targets, and prints the table in docs/performance.md.

Use it through `make bench`. A missed target shows in the table; only work that fails is an error.
"""

import argparse
import os

from measure import Bench
from rows import ROWS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"some of: {' '.join(ROWS)} (default: all)")
    parser.add_argument("--scale", type=float, default=1,
                        help="the share of the games, mails and repeats to use, for a quick trial")
    arguments = parser.parse_args()
    for name in arguments.rows:
        if name not in ROWS:
            parser.error(f"there is no row {name}; choose from {' '.join(ROWS)}")
    if not 0 < arguments.scale <= 1:
        parser.error("the scale must be above 0, and at most 1")

    print(f"Scale {arguments.scale:g}; {os.cpu_count()} cores; load {os.getloadavg()[0]:.1f}\n")
    print("| work | measured | baseline | ratio | at most | met |\n|---|--:|--:|--:|--:|---|",
          flush=True)
    with Bench(arguments.scale) as bench:
        for name in arguments.rows or ROWS:
            for figure in ROWS[name](bench):
                print(figure, flush=True)


if __name__ == "__main__":
    main()
