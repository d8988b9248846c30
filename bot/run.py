"""`python -m bot.run` is `wpq run`."""

import sys

from bot.cli import main

if __name__ == "__main__":
    raise SystemExit(main(["run", *sys.argv[1:]]))
