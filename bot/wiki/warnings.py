"""What the API warns of, such as a parameter that will stop working. Each is logged once."""

import logging
import re
import threading

from bot.wiki.model import Json

log = logging.getLogger(__name__)

MAX_WARNINGS = 20
MAX_CHARACTERS = 300
_EXPECTED = re.compile(
    r"This result was truncated"  # the rest comes by continuation
    r"|Unrecognized parameter: pjsubprojects"  # a wiki without task forces
    r"|Subscribe to the mediawiki-api-announce"  # it comes with every deprecation
)


class ApiWarnings:
    """The warnings of all the wikis of one run."""

    def __init__(self) -> None:
        self.seen: list[str] = []
        self._lock = threading.Lock()

    def note_reply(self, host: str, reply: Json) -> None:
        for module, said in reply.get("warnings", {}).items():
            for line in said.get("warnings", "").splitlines():
                self.note(host, module, line)

    def note(self, host: str, module: str, text: str) -> None:
        warning = f"{host}, {module}: {text}"[:MAX_CHARACTERS]
        with self._lock:
            if _EXPECTED.match(text) or warning in self.seen or len(self.seen) >= MAX_WARNINGS:
                return
            self.seen.append(warning)
        log.warning("API warning from %s", warning)
