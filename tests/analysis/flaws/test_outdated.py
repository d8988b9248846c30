from datetime import UTC, datetime

import pytest

from bot.analysis.flaws.model import RatedArticle
from bot.analysis.flaws.suggest import suggest
from tests.support.flaws import ENGLISH, body, findings_of, flaws_of

NEWS = "<ref>{{cite news |title=Harbour news |date=4 May %d}}</ref>"


def due(text, heading="Economy"):
    return [flaw.due for flaw in flaws_of(body(text, heading), "outdated")]


@pytest.mark.parametrize(
    ("text", "year"),
    [
        ("As of 2011, the island has four schools.", 2017),
        ("{{As of|2011|5}}, the island has four schools.", 2017),
        ("As of 2011, the population was 4,200.", 2017),
        ("The bridge will open in 2019.", 2020),
        ("The album is scheduled for release on March 4, 2024.", 2025),
        ("According to the 2001 census, 40% of the people are farmers.", 2014),
        ("The unemployment rate is 12% (2007 est.).", 2020),
        ("She currently lives in Aldermouth." + NEWS % 2008, 2016),
        ("She currently teaches in Aldermouth." + NEWS % 2008, 2016),
        ("As of 2011, the port handles 3 million tonnes.", 2017),
        ("The council plans to build a dam by 2015.", 2016),
        ("The album is to be released in March 2014.", 2015),
        ("Unemployment stands at 12 percent." + NEWS % 2008, 2021),
    ],
)
def test_when_a_statement_falls_due(text, year):
    assert due(text) == [year]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("As of 2001, the population was 4,200.", "History"),
        ("As of 1850, the town has four inns.", "Economy"),
        ("As of 2001, it has 4,200 people. By 2020 there were 5,000.", "Economy"),
        ("As of 1 May 2005, smoking is banned on the ferry.", "Economy"),
        ("This is due to the war that began in May 1998.", "Economy"),
        ("This is due to floods in 1998.", "Economy"),
        ("The novel is set in 1998.", "Economy"),
        ("It will replace the bridge built in 1998.", "Economy"),
        ("He changed his will again in 1998.", "Economy"),
        ("The bridge was to open in 2019.", "Economy"),
        ("It said that the bridge will open in 2019, but it was never built.", "Economy"),
        ("The council dropped the plans to build a dam in 2015.", "Economy"),
        ("Initial plans to build a dam in 2015 were shelved.", "Economy"),
        ("He revealed his plans to build a dam in 2015.", "Economy"),
        ("The mountain is 2,300 metres high." + NEWS % 2001, "Economy"),
        ("He said that the bridge would open in 2019.", "Economy"),
        ('He said: "The bridge will open in 2019."', "Economy"),
        ("The comet will strike in 2019.", "Plot"),
        ("According to the 2001 census, 40% are farmers.\n\nThe 2021 census was late.", "People"),
        ("She currently lives in Aldermouth.", "Life"),
        ("She currently lives in Aldermouth.<ref>A letter</ref>" + NEWS % 2008, "Life"),
        ("He said that she is currently away." + NEWS % 2008, "Life"),
    ],
)
def test_what_is_history_or_undated_is_left_alone(text, heading):
    assert due(text, heading) == []


@pytest.mark.parametrize(("year", "kinds"), [(2019, []), (2020, ["outdated"])])
def test_one_stored_result_serves_every_year(year, kinds):
    subject = RatedArticle(findings_of("The bridge will open in 2019."))
    now = int(datetime(year, 6, 1, tzinfo=UTC).timestamp())
    assert [flaw.kind for flaw in suggest([subject], wiki=ENGLISH, now=now)[0]] == kinds
