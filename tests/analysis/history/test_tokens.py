import sys

from bot.analysis.history.tokens import Excerpt
from bot.analysis.text.words import WORD


def test_every_character_that_can_start_a_word_is_in_a_token_at_its_own_position():
    letters = WORD.findall(" ".join(map(chr, range(sys.maxunicode // 4))))
    excerpt = Excerpt(" ".join(letters), 0, 2 * len(letters))
    assert excerpt.starts == list(range(0, 2 * len(letters), 2))
