"""Starts a throwaway MediaWiki on loopback with a bot account and a project. Ctrl-C ends it."""

import argparse
import shlex
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.common.errors import Failure
from scripts.localwiki.importing import import_demo, import_project
from scripts.localwiki.server import PACKAGES, is_installed, serve
from scripts.localwiki.wiki import PASSWORD


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/testwiki", description=__doc__)
    parser.add_argument("dumps", nargs="*", type=Path, help="exports to load instead of the demo")
    parser.add_argument("--project", default="Countries", help="the name of the exports' project")
    parser.add_argument("--members", type=Path, help="a CSV file of title, class and importance")
    parser.add_argument("--port", type=int, default=0, help="default: any free port")
    parser.add_argument(
        "--without",
        action="append",
        default=[],
        choices=["PageAssessments", "PageViewInfo"],
        help="leave out this extension's stand-in",
    )
    args = parser.parse_args()
    if not is_installed():
        sys.exit(f"MediaWiki is missing: apt-get install --no-install-recommends {PACKAGES}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as home, serve(Path(home), args.port) as fresh:
        wiki = fresh()
        if args.dumps:
            import_project(wiki, args.project, args.dumps, args.members)
            run = ["--project", args.project]
        else:
            demo = import_demo(wiki, Path(home, "demo"))
            run = ["--project", demo.project, "--facts", str(demo.facts)]
        for name in args.without:
            wiki.remove_extension(name)
        print(f"# {wiki.url.replace('api.php', 'index.php')} (log in as Admin, {PASSWORD})")
        variables = wiki.environment | {"WPQ_SITE": wiki.url, "WPQ_STATE": Path(home, "state")}
        print("export", *(f"{name}={value}" for name, value in variables.items()))
        run += ["--site", wiki.url, "--state", str(Path(home, "state")), "--publish"]
        print("wpq run", shlex.join(run), flush=True)
        signal.pause()


try:
    with suppress(KeyboardInterrupt):
        main()
except (Failure, OSError) as error:
    sys.exit(str(error))
