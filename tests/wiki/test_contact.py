import random
import re
from pathlib import Path

import pytest

from bot.common.errors import UsageError
from bot.wiki.address import Credentials, locate
from bot.wiki.contact import operator_contact, user_agent

ENGLISH = locate("wikipedia:en")
PAGE = "https://en.wikipedia.org/wiki/User%3A"
ACCOUNT = Credentials("Some Bot@wpq", "secret")


def seen_by_wikimedia(agent):
    """What its servers take for the contact: an email address, or else the start of a URL."""
    email = re.search(r"[\w.+-]+@[\w-]*[a-z][\w-]*\.[a-z]{2,}", agent, re.ASCII | re.IGNORECASE)
    found = email or re.search(r"https?://[\w/.%-]+", agent, re.ASCII)
    return found and found[0]


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("ann@mail.org", "ann@mail.org"),
        ("Ann Alder <ann+bot@mail.org>.", "ann+bot@mail.org"),
        ("mailto:ann@mail.org", "ann@mail.org"),
        ("User:Ann Alder", PAGE + "Ann_Alder"),
        ("user:ann_Alder", PAGE + "Ann_Alder"),
        ("[[User:Ann (WMF)|Ann]]", PAGE + "Ann_%28WMF%29"),
        ("[[User talk:O'Neil]]", PAGE + "O%27Neil"),
        ("(wikipedia:en; User:Ann)", PAGE + "Ann"),
        ("en.wikipedia.org; User:Zoë", PAGE + "Zo%C3%AB"),
        ("https://en.wikipedia.org/wiki/User:Ann", PAGE + "Ann"),
        ("en.wikipedia.org/wiki/User:Zo%C3%AB", PAGE + "Zo%C3%AB"),
        ("https://en.wikipedia.org/w/index.php?title=User:Ann", PAGE + "Ann"),
        ("see ann.net/~ann", "https://ann.net/%7Eann"),
        ("ann.net", "https://ann.net"),
    ],
)
def test_a_contact_is_sent_so_that_all_of_it_is_recognised(given, sent):
    assert seen_by_wikimedia(user_agent(operator_contact(ENGLISH, given, None))) == sent


@pytest.mark.parametrize("given", [None, " ", "Ann", "https://en.wikipedia.org/", "ann@163.com"])
def test_the_account_stands_in_for_a_contact_and_without_one_it_is_refused(given):
    assert operator_contact(ENGLISH, given, ACCOUNT) == PAGE + "Some_Bot"
    with pytest.raises(UsageError, match="--contact"):
        operator_contact(ENGLISH, given, None)


@pytest.mark.parametrize(
    "given",
    [
        "you@example.org",
        "Me <me@mail.EXAMPLE.com>",
        "me@host.invalid",
        "https://example.net/me",
        "User:Example",
        "[[User:YourName]]",
        "User:NAME",
    ],
)
def test_a_placeholder_is_refused_but_on_a_local_wiki(given):
    with pytest.raises(UsageError, match="only an example: give your own email address"):
        operator_contact(ENGLISH, given, ACCOUNT)
    assert operator_contact(locate("http://127.0.0.1/api.php"), given, None)


def test_any_contact_is_refused_or_makes_one_recognised_header():
    chance = random.Random(1)
    parts = [
        "User:",
        "Zoë",
        "\r\n",
        "X-Other: ",
        "{pwb}",
        "a@b.org",
        "http://",
        "ann.net",
        *"/:([) ",
    ]
    sent = 0
    for _ in range(500):
        given = "".join(chance.choices(parts, k=chance.randrange(1, 8)))
        try:
            agent = user_agent(operator_contact(ENGLISH, given, None))
        except UsageError:
            continue
        sent += 1
        assert re.fullmatch(r"[ -z]+", agent), given
        assert seen_by_wikimedia(agent), given
    assert sent > 100


def test_every_example_in_the_manual_is_refused():
    root = Path(__file__).parents[2]
    files = [root / "README.md", *root.glob("*.sample"), *root.glob("d*/*.*")]
    texts = (path.read_text("utf-8") for path in files if path.suffix not in (".png", ".svg"))
    given = r'(?:--contact |(?:contact|user_agent_description) = "|`(?=User:YOUR))([^\s"`]+)'
    examples = {
        found for text in texts for found in re.findall(given, text) if ":" in found or "@" in found
    }
    assert len(examples) >= 3
    for example in examples:
        with pytest.raises(UsageError, match="only an example"):
            operator_contact(ENGLISH, example, ACCOUNT)
