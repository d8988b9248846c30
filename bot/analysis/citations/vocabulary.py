"""English words that say nothing checkable, and words that stand for each other."""

from bot.analysis.text.dates import MONTHS
from bot.analysis.text.numbers import ORDINAL_WORDS
from bot.analysis.text.words import STOP_WORDS

NEGATIONS = frozenset({"no", "not", "never", "neither", "nor", "none", "cannot", "without"})
_AUXILIARIES = "are ca could did do does had has have is must should was were wo would"
CONTRACTIONS = frozenset(f"{verb}n't" for verb in _AUXILIARIES.split())

# An encyclopedia's glue: a writer adds these when joining what a source says to the article.
_GLUE = """
according across actual actually addition additional additionally afterwards along alongside
amongst another approximately around aside became become becomes becoming besides certain
consequently current currently despite due eventually finally followed following furthermore hence
include included includes including initially instead later latter like likewise many meanwhile
moreover much nevertheless next notably now often originally overall previously prior recently
regarding respectively result resulted resulting several shortly similarly soon still subsequent
subsequently thereafter therefore throughout today toward towards ultimately various via well
whereas whilst
"""
IGNORED = (STOP_WORDS | frozenset(_GLUE.split())) - NEGATIONS

SPELLINGS = {
    **{word: str(value) for word, value in ORDINAL_WORDS.items()},
    **{month[:3].lower(): month.lower() for month in MONTHS},
    **dict.fromkeys(NEGATIONS, "not"),
    "one": "1",
    "twice": "2",
    "sept": "september",
    "dying": "die",
    "lying": "lie",
}

# Irregular forms, and the paraphrases that biographies, news, sport and culture use most.
_ALIKE = """
say said state tell told announce report declare claim comment note describe remark explain reveal
write wrote written author pen
win won winner victory defeat beat champion
lose lost loss defeat
die death dead kill
born birth
marry marriage wed wedding wife husband spouse
child children son daughter kid
begin began begun start launch open commence debut premiere
found establish create form founder
end finish conclude complete final last
close shut cease
build built construct erect
make made create produce develop
release publish issue launch
buy bought purchase acquire acquisition
sell sold sale
give gave given grant donate award provide
get got receive earn obtain gain
take took taken
hold held host
lead led leader head chief
leave left depart quit resign retire
appoint name select choose chose chosen elect hire pick
call name title known dub
join sign
serve work employ
live reside resident home
locate situate base location site
move relocate transfer
attend study graduate educate
teach taught
speak spoke spoken speech
sing sang sung singer vocal
appear star feature play perform role
show shown air broadcast
see saw seen
find found discover
meet met
run ran
grow grew grown increase rise rose expand
fall fell decrease decline drop reduce
pay paid fund finance
fight fought battle
go went gone
come came
plan schedule intend expect
allow permit enable let
ban prohibit forbid
refuse reject decline deny
help assist aid support
big large huge major
film movie
song track single
album record
series show programme program
band group
company firm business corporation
team club squad side
game match
award prize honour honor
city town
man men
woman women female
people person individual
"""
ALIKE = tuple(tuple(line.split()) for line in _ALIKE.strip().splitlines())
