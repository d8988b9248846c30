from benchmarks.flaw_labels import label
from tests.support.flaws import body


def test_tags_become_labels_and_leave_no_trace():
    text = body("It is small.%s It is cold.%s It is wet.")
    banner = "{{Multiple issues|\n{{refimprove|date=May 2010}}\n{{orphan|date=May 2010}}}}"
    tagged = label("A", "C", banner + text % ("{{who|date=May 2010}}", "{{fact|date=May 2010}}"))
    clean = label("A", "C", text % ("", ""))
    assert tagged.document == clean.document
    assert [tagged.document.sentences[n].text for n in tagged.challenged] == ["It is cold."]
    assert (tagged.under_sourced, clean.under_sourced) == (True, False)


def test_a_tag_in_a_table_labels_no_sentence():
    assert not label("A", "C", body("It is small.\n{|\n| 12{{cn}}\n|}")).challenged
