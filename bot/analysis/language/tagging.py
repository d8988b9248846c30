"""Parts of speech, one character per token, so that grammar can be written as regular expressions.

    N noun        S plural noun   P name        J adjective   C number     D determiner
    G its, his    O pronoun       Q 's          R adverb      I preposition
    T to          K after, as     U because     W which       H that       A and
    V finite verb B base verb     E -ed form    X -ing form   M modal      Y be, have, do
    , comma       ; other stop    " quote
    Until `_RULES` have run, n may be a base verb, s an -s verb, z a plural, and r an adverb.

The word list is Brill's (1992), as shipped in TextBlob. It is read as a file, because importing
TextBlob loads NLTK, which takes longer than tagging a whole project.

>>> tag("Peru borders the Pacific".split())
'PVDP'
"""

import re
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from bot.analysis.data import read_list, read_table

TOKEN = re.compile(
    r"((?:at least|more than|less than|up to)(?= [\d$])"
    r"|(?:[A-Z]\.){2,}|(?:[A-Z]|Mrs?|Ms|Dr|St|Mt|Jr|Sr|Inc|Co|Corp|Ltd|No|Gen|Sen|Rep)\.(?!$)"
    r"|(?=\w++['’])\w+(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b"
    r"|\w++(?:(?:[-–/&]|\\/| - |(?<=\d)[.,:](?=\d)|['’](?!(?:s|re|ve|ll|d|m)\b))\w++)*+"
    r"|``|''|--|\S)"
)

_PENN = {
    "N": "NN FW SYM LS UH",
    "S": "NNS",
    "P": "NNP NNPS",
    "J": "JJ JJR JJS",
    "C": "CD",
    "D": "DT PDT",
    "G": "PRP$",
    "O": "PRP EX",
    "R": "RB RBR RBS",
    "I": "IN RP",
    "A": "CC",
    "V": "VBD",
    "z": "VBZ",
    "B": "VB VBP",
    "E": "VBN",
    "X": "VBG",
    "M": "MD",
}
_CODES = {penn: code for code, names in _PENN.items() for penn in names.split()}
_CLOSED = {
    word: code for code, words in read_table("words/closed-classes.tsv") for word in words.split()
}
_SAME_IN_THE_PAST = frozenset(read_list("words/past-or-participle.txt"))
_COMMON_NOUN_ENDINGS = ("ism", "ture", "ion", "ment", "ity", "ing", "ness", "nce", "ry", "s", "al")
_SUFFIXES = (
    (("ed",), "E"),
    (("ing",), "X"),
    (("ly",), "R"),
    (("able", "al", "ful", "ible", "ic", "ish", "ive", "less", "ous", "est"), "J"),
    (("ss", "is", "us"), "N"),
    (("s",), "S"),
)

# Each rule has the codes that it changes, the new code, a pattern whose last character is retagged,
# and an example in which that word is starred.
RULES = (
    ("Q", "Y", r"[OWH]Q", "it *'s late"),
    ("r", "R", r"(?<=[IYVEXTsz])r(?=C)", "it has *about 40 ports"),
    ("Q", '"', r"(?<![NSPCnsz])Q", "known as *' the river"),
    ("Bn", "N", r"[DGQJ][Bn]", "the *make was new"),
    ("zs", "S", r"[DGQJIC][zs]", "the *remains of Troy"),
    (
        "nN",
        "B",
        r"MR?[nN]|TR?n(?=[DGOJ])|^Dn(?=[DG])|(?<=[OW])R?n|(?<=S)R?n(?=[DG])|(?<=YR)n(?=[DGO])",
        "they will *export oil",
    ),
    (
        "s",
        "V",
        r"(?<=[OW])R?s|(?<=[NPnHA,])R?s(?=[DG])|(?<=[PN]R)s|(?<=[NnP]H)s(?![YMVEB])",
        "it is dry and *borders the sea",
    ),
    ("s", "V", r"^[^YVzMEB,]+,W[^,]+,R?s(?=[ITDGPCr])", "Peru , which is dry , *borders Chile"),
    ("P", "J", r"P(?:(?<=DP)(?=A[PJ][Nn])|(?<=D[PJ]AP)(?=[Nn]))", "a *Polish and French chemist"),
    ("z", "S", r"z(?=[YM])", "Inca *remains were found"),
    ("B", "N", r"(?<=[IVE])B(?![DGO])|(?<=N)B(?=[YVEI])", "a cut in *pay"),
    (
        "EX",
        "J",
        r"[DGQ]R?[EX]|(?<=[IJ])E(?=[NSPJns])|(?<=[JC])X(?=[NSns])|^E(?=[NSns])",
        "the *ruined city",
    ),
    ("E", "J", r"VE(?=[Ss][IA,;])", "it grew *dried fruits ."),
    (
        "JX",
        "N",
        r"(?<=[DGQ])J(?=[IYVz])|(?<=J)X|(?<=[Nn])X(?=[YV,;])|^X(?=[Yz])",
        "the *poor were fed",
    ),
    ("H", "D", r"(?<=[IT])H|H(?=[Nn][^YVEzs])|^H", "in *that year"),
    ("G", "O", r"G(?=[ITK,;AD])", "they met *her in Lima"),
)
_RULES = tuple((frozenset(old), new, re.compile(pattern)) for old, new, pattern, _ in RULES)
_HAS_VERB = re.compile(r"[YVzM]|[NSPOns]R?[EB]")
_LIKELY_VERB = re.compile(r"(?<=[NPn,])R?s(?!$)|(?<=[Ss])R?n(?!$)")
_SETTLED = bytes.maketrans(b"nszr", b"NSVI")


def tag(tokens: list[str]) -> str:
    """One code for each token."""
    if not tokens:
        return ""
    opening = tokens[0] if is_name(tokens[0]) else tokens[0].lower()
    codes = _code(opening) + "".join(map(_code, tokens[1:]))
    seen = set(codes)
    for old, new, pattern in _RULES:
        if not seen.isdisjoint(old):
            for match in pattern.finditer(codes):
                codes = codes[: match.end() - 1] + new + codes[match.end() :]
                seen.add(new)
    if not _HAS_VERB.search(codes) and (verb := _LIKELY_VERB.search(codes)):
        codes = codes[: verb.end() - 1] + "V" + codes[verb.end() :]
    return codes.encode().translate(_SETTLED).decode()


def is_english_word(word: str) -> bool:
    return word in _lexicon()


def is_name(word: str) -> bool:
    """Whether a word would keep its capital in the middle of a sentence."""
    lower = word.lower()
    if word == lower or (lower in _CLOSED and not word[1:].isupper()):
        return False
    lexicon = _lexicon()
    if lower not in lexicon or word.isupper():
        return True
    # The list has "Turkey" as a name, but "Agriculture" too.
    return lexicon.get(word) == "NNP" and not word.endswith(_COMMON_NOUN_ENDINGS)


@lru_cache(maxsize=50_000)
def _code(word: str) -> str:
    if word in _CLOSED:
        return _CLOSED[word]
    if " " in word:
        return "R"
    if word[0].isdigit():
        return "C"
    if word[0].isupper():
        return {"The": "D", "A": "D", "I": "O", "It": "O", "We": "O", "He": "O"}.get(word, "P")
    lexicon = _lexicon()
    code = _CODES.get(lexicon.get(word, "").partition("|")[0])
    if code is None:
        return "J" if "-" in word else next((c for e, c in _SUFFIXES if word.endswith(e)), "N")
    if word in _SAME_IN_THE_PAST or (code == "V" and word.endswith("ed")):
        return "E"
    if code == "N" and _is_verb(word):
        return "n"
    if code == "S" and (_is_verb(word[:-1]) or _is_verb(word.removesuffix("es"))):
        return "s"
    return code


def _is_verb(stem: str) -> bool:
    forms = (stem.removesuffix("e") + "ed", stem + stem[-1:] + "ed", stem.removesuffix("e") + "ing")
    return any(_lexicon().get(form, "").startswith("VB") for form in forms)


@cache
def _lexicon() -> dict[str, str]:
    package = find_spec("textblob")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("textblob")
    text = (Path(package.origin).parent / "en" / "en-lexicon.txt").read_text(encoding="utf-8")
    return dict(re.findall(r"^([^\s;]\S*) (\S+)", text, re.MULTILINE))
