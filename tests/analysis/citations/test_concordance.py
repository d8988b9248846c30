from hypothesis import given, settings
from hypothesis import strategies as st

from bot.analysis.citations.concordance import Concordance
from bot.analysis.citations.terms import TOKEN, key_of

WORDS = """
try tries tried die died dying metre meter colour Colored café Cafe Bjørn мост win wins winter
1 one first 1st 01 12 twelve 1,200 1200 1200.0 2.5 5 Sept September not didn’t can't never İzmir
"""


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.lists(st.sampled_from([*WORDS.split(), "“", "(x)"]), max_size=6), max_size=5))
def test_it_finds_what_reading_every_word_finds(lines):
    passages = [" ".join(line) for line in lines]
    keys = [set(map(key_of, TOKEN.findall(passage))) for passage in passages]
    concordance = Concordance(passages)
    for key in map(key_of, WORDS.split()):
        assert concordance.holding([key]) == {at for at, held in enumerate(keys) if key in held}
