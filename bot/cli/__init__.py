"""The `wpq` command. Only the chosen command's module is imported, so that help is instant."""

import argparse
import errno
import gc
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot import __version__
from bot.cli.output import set_up_logging
from bot.cli.signals import Terminated
from bot.common.errors import Failure

_COMMANDS = {
    "run": "rank a project's articles, write its report, and post it if publishing is on",
    "demo": "run on a small invented project; needs no network, account or settings",
    "explain": "show one article's scores, authors, facts and flaws",
    "schedule": "run the configured projects when they are due",
    "check": "test the settings, login, rights, target pages, store and sources",
}
_RESEARCH = {
    "evaluate": "the two papers' tables and plots for a project",
    "index": "index big files of facts once, for use with --facts",
    "facts": "extract facts from sentences",
    "verify": "judge claims against the text of their sources",
}
_DISK_IS_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

log = logging.getLogger(__name__)


def main(argv: Sequence[str] | None = None) -> int:
    # Our matrices are small: more threads only cost time and memory, and hinder forking.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # a run makes many records and few cycles
    top = _top_parser()
    chosen = top.parse_args(argv)
    if chosen.command is None:
        top.print_help(sys.stderr)
        return 2
    try:
        command = import_module(f"bot.cli.{chosen.command}")
        summary = (_COMMANDS | _RESEARCH)[chosen.command]
        parser = argparse.ArgumentParser(
            f"wpq {chosen.command}", description=f"{summary[0].upper()}{summary[1:]}."
        )
        command.add_arguments(parser)
        parser.add_argument("-q", "--quiet", action="store_true", help="log only problems")
        parser.add_argument("-v", "--verbose", action="store_true", help="log details too")
        args = parser.parse_args(chosen.arguments, argparse.Namespace(arguments=chosen.arguments))
        set_up_logging(
            logging.DEBUG if args.verbose else logging.WARNING if args.quiet else logging.INFO
        )
        code = int(command.main(args))
        sys.stdout.flush()  # so that a failure to write is reported below
        return code
    except Failure as failure:
        log.error("%s", failure)
        return failure.exit_code
    except (KeyboardInterrupt, Terminated):
        log.error("Stopped. Whatever had been saved is kept.")
        return 1
    except BrokenPipeError:  # as in `wpq facts FILE | head`
        _discard_output()
        return 1
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error
        if error.errno in _DISK_IS_FULL:
            _discard_output()
            cause = f"{cause}. Free some disk space and run again"
        log.error("%s.", cause)
        return 1


def _discard_output() -> None:
    """Python would otherwise try to write it again on exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _top_parser() -> argparse.ArgumentParser:
    listing = "\n\n".join(
        "\n".join([f"{heading}:", *(f"  {name:10}{summary}" for name, summary in group.items())])
        for heading, group in (("Commands", _COMMANDS), ("Research", _RESEARCH))
    )
    parser = argparse.ArgumentParser(
        "wpq",
        usage="wpq COMMAND [options]",
        description=f"Ranks a WikiProject's articles and suggests what to fix next.\n\n{listing}",
        epilog="`wpq COMMAND --help` lists a command's options. Start with `wpq demo`.\n"
        "Exit codes: 0 done, 1 something failed or was refused, 2 bad usage or settings.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"wpq {__version__}")
    parser.add_argument(
        "command",
        nargs="?",
        choices=_COMMANDS | _RESEARCH,
        metavar="COMMAND",
        help=argparse.SUPPRESS,
    )
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    return parser
