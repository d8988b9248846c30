import pytest

from tests.support.flaws import body, flaws_of

NAME, SHORT = "<ref name=gone/>", "{{sfn|Orla|1990}}"
CHART, ENCYCLOPEDIA = "{{Single chart|UK|3}}", "{{EB1911|wstitle=Veltrania}}"


@pytest.mark.parametrize(
    ("footnote", "template", "broken"),
    [
        (NAME, ENCYCLOPEDIA, True),
        (NAME, CHART, False),
        (SHORT, ENCYCLOPEDIA, False),
        (SHORT, CHART, True),
        (SHORT, "{{wikicite|ref={{sfnref|Tam|1900}}|reference=A book}}", True),
        (SHORT, "{{wikicite|ref={{sfnref|Orla|1990}}|reference=A book}}", False),
    ],
)
def test_only_a_template_that_could_define_a_footnote_excuses_it(footnote, template, broken):
    text = body(f"It is old.{footnote}\n== Sources ==\n* {template}")
    assert bool(flaws_of(text, "broken-citation")) == broken
