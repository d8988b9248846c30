"""Talks to MediaWiki."""

from bot.common.errors import UsageError

try:
    import pywikibot  # noqa: F401
except (SyntaxError, NameError, TypeError, KeyError) as error:
    # Importing runs user-config.py, and a traceback would show a line that may hold a secret.
    raise UsageError(
        f"pywikibot cannot run user-config.py ({type(error).__name__}); "
        "compare it with user-config.py.sample"
    ) from None
