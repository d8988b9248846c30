import pytest

from bot.analysis.language import tagging


@pytest.mark.parametrize("number", range(len(tagging.RULES)))
def test_each_rule_is_what_tags_its_example(number, monkeypatch):
    _, code, _, example = tagging.RULES[number]
    starred = [word.startswith("*") for word in example.split()].index(True)
    words = example.replace("*", "").split()
    assert tagging.tag(words)[starred] == code
    monkeypatch.setattr(tagging, "_RULES", tagging._RULES[:number] + tagging._RULES[number + 1 :])
    assert tagging.tag(words)[starred] != code
