"""Expected failures. Each message is one line that names the cause and, where known, the fix."""


class Failure(Exception):
    """Something failed or was refused."""

    exit_code = 1


class UsageError(Failure):
    """The arguments, the settings or a file that the user supplied are wrong."""

    exit_code = 2


class Skipped(Failure):
    """One item is past a limit or unreadable. The rest of the run goes on."""
