"""What external sources say of a sentence that has no citation."""

from dataclasses import replace

from bot.analysis.facts.model import WIKIDATA, CheckedFact, Fact, Support
from bot.analysis.flaws.article import Article, passage_flaw
from bot.analysis.flaws.checked import conflict_flaw
from bot.analysis.flaws.model import Flaw
from bot.analysis.flaws.paste import citation_to_paste
from bot.analysis.text.model import Sentence
from bot.analysis.text.plurals import counted
from bot.analysis.text.words import find_words, stop_words

_SURE_FACT = 0.5
_LONGEST_CHECKABLE_FACT = 12  # words; a longer one seldom matches anything, true or not
_MAIN_POINT = 0.5  # of a sentence; a source for less would not do as its citation
_STEM = 5  # letters


def facts_by_sentence(support: Support | None) -> dict[int, list[CheckedFact]]:
    """Each sentence's facts on which a source's answer, yes or no, means something."""
    conflicts = support.conflicts if support else ()
    checked: dict[int, list[CheckedFact]] = {conflict.sentence: [] for conflict in conflicts}
    for fact in support.facts if support else ():
        is_sure = fact.checkable and fact.fact.confidence >= _SURE_FACT
        if is_sure and (fact.evidence or fact.fact.text.count(" ") < _LONGEST_CHECKABLE_FACT):
            checked.setdefault(fact.fact.sentence, []).append(fact)
    return checked


def against_sources(article: Article, sentence: Sentence, facts: list[CheckedFact]) -> Flaw | None:
    """A source's other value for something that the sentence says, or else a source to cite."""
    for conflict in article.support.conflicts if article.support else ():
        if article.document.sentences[conflict.sentence] is sentence:
            # Conflicts with Wikidata are listed whether the sentence is cited or not.
            listed = conflict.evidence.source == WIKIDATA
            return (
                None if listed else next(conflict_flaw(article, "unsupported-fact", conflict), None)
            )
    if any(fact.evidence for fact in facts):
        return _source_lead(article, sentence, facts)
    return None


def _source_lead(article: Article, sentence: Sentence, facts: list[CheckedFact]) -> Flaw | None:
    supported = [fact for fact in facts if fact.evidence]
    statements = " ".join(found.statement for fact in supported for found in fact.evidence)
    said = _stems(sentence.text, article) - _stems(article.title, article)
    share = len(said & _stems(statements, article)) / max(len(said), 1)
    # A source may say the same in other words, so a fact that fills the sentence will do too.
    best = max(supported, key=lambda checked: checked.fact.confidence)
    if share < _MAIN_POINT and not _fills(best.fact, sentence):
        return None
    found = max(best.evidence, key=lambda each: bool(citation_to_paste(each.reference)))
    # The source is named outside the quotation, which a report often has to leave out.
    tally = f"{len(supported)} of {counted(len(facts), 'checked fact')}"
    evidence = f"Support for {tally} was found in {found.source}."
    # The fewer its words, the more it is like "The capital is Paris", which nobody challenges.
    confidence = best.fact.confidence * (len(said) + 1) / (len(said) + 4)
    flaw = passage_flaw(article, "source-lead", sentence, confidence, evidence, found.statement)
    return replace(flaw, citation=citation_to_paste(found.reference))


def _fills(fact: Fact, sentence: Sentence) -> bool:
    return fact.text.count(" ") + 1 >= 0.75 * sentence.word_count


def _stems(text: str, article: Article) -> set[str]:
    words = set(find_words(text.lower())) - stop_words(article.wiki)
    return {word[:_STEM] for word in words}
