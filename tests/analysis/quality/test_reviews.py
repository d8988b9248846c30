import os
import random
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.analysis.quality.reviews import last_review

SAMPLES = Path(os.environ.get("WPQ_DATA", "absent"), "exports", "talk-pages")


def day_of(talk_page):
    time = last_review(talk_page)
    return time and datetime.fromtimestamp(time, UTC).date().isoformat()


def history(*actions):
    """Each action is a code and a result. The first is of 2011, the next of 2012, and so on."""
    fields = (
        f"|action{n}={code}\n|action{n}date=1 May {2010 + n}\n|action{n}result={result}\n"
        for n, (code, _, result) in enumerate((action.partition(" ") for action in actions), 1)
    )
    return "{{Talk header}}\n{{Article history\n" + "".join(fields) + "}}"


@pytest.mark.parametrize(
    ("actions", "year"),
    [
        (["GAN listed"], 2011),
        (["GAN failed", "PR reviewed"], None),
        (["GAN listed", "FAC not promoted", "PR reviewed"], 2011),
        (["gan Listed", "GAR kept"], 2012),
        (["GAN listed", "GAR delisted"], None),
        (["GAN listed", "GAR delisted", "GAN listed"], 2013),
        (["GAN listed", "FAC promoted", "FAR kept"], 2013),
        (["GAN listed", "FAC promoted", "FAR demoted"], None),
        (["GAN listed", "WAR approved", "WAR demoted"], 2011),
        (["PR reviewed"] * 8 + ["FLC promoted", "FLR kept"], 2020),
    ],
)
def test_the_last_review_is_the_last_that_still_stands(actions, year):
    assert day_of(history(*actions)) == (year and f"{year}-05-01")


@pytest.mark.parametrize(
    "written",
    [
        "21:31, 18 Aug 2005",
        "04:50, 18 August 2005 (UTC)",
        "August 18, 2005",
        "august 18th 2005",
        "[[18 August]] [[2005]]",
        "2005-08-18, 10:30:26",
        "2005-08-18T10:30:26Z",
    ],
)
def test_dates_as_editors_write_them(written):
    assert day_of(f"{{{{GA|{written}|topic=music|page=1}}}}") == "2005-08-18"
    assert day_of(f"{{{{ GA |date={written}<!-- signed -->}}}}") == "2005-08-18"


@pytest.mark.parametrize(
    "talk_page",
    [
        "{{GA|topic=music}}",
        "{{GA|31 February 2005}}",
        "{{GA nominee|1 May 2020}}{{FailedGA|1 May 2019}}",
        "{{DelistedGA|1 May 2020}}{{GA|1 May 2019}}",
        "<!-- {{GA|1 May 2019}} -->\n== Should we add ==\n{{GA|1 May 2019}}",
        "{{" * 500,
    ],
)
def test_no_date_is_made_up(talk_page):
    assert last_review(talk_page) is None


def test_a_damaged_template_gives_one_of_its_dates_or_none():
    chance, whole = random.Random(1), history("GAN listed", "FAC promoted")
    for _ in range(300):
        start = chance.randrange(len(whole))
        damaged = whole[:start] + chance.choice("|={}[ ") + whole[start + chance.randrange(9) :]
        assert day_of(damaged) in (None, "2011-05-01", "2012-05-01"), damaged


@pytest.mark.skipif(not SAMPLES.exists(), reason="needs WPQ_DATA")
def test_real_talk_pages():
    days = [day_of(path.read_text("utf-8")) for path in sorted(SAMPLES.iterdir())]
    assert days == [None, None, "2010-03-06", None, "2014-05-17"]
