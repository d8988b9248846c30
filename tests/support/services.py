"""What the tests' servers and browser have in common."""

import os
import threading
from contextlib import contextmanager

import pytest


def unavailable(reason):
    """Skip the test, or fail it where every service must be installed."""
    (pytest.fail if os.environ.get("WPQ_REQUIRE_SERVICES") == "1" else pytest.skip)(reason)


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
