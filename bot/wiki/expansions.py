"""Asks the wiki what template calls expand to, for many articles at once.

A request has one page as its context, but few calls depend on theirs. So those that cannot are
asked together. Those that might are asked together twice, as if on two different pages, and only
if the answers differ or say nothing is each asked on its own page.
"""

import re
import secrets
from collections.abc import Collection, Mapping, Sequence

from bot.common.batches import batched_by_weight
from bot.wiki.client import Client
from bot.wiki.templates import Dependence, PageUse

_LONGEST_ANSWER = 100_000  # characters
_REQUEST_CHARACTERS = 60_000
_CALL_CHARACTERS = 200  # what a call costs beyond its length: the wiki limits each request's work
# A missing template becomes a plain link to its page.
_FAILED = re.compile(r'\A\s*\[\[:[^]|]*\]\]\s*\Z|\[\[:[^][|:]++:[^][|]++\]\]|class="[^"]*error')
# Another call of the request left a tag open, or used up the wiki's limits.
_PASSED_OVER = re.compile(r"\A\{\{|<!-- WARNING: template omitted")

Answered = dict[str, str | None]  # by call; None where the wiki could not expand it


def expand_shared(
    client: Client, calls: Mapping[str, Dependence], contexts: Sequence[str]
) -> Answered:
    """The answers that hold on any page. `contexts` are the titles of two articles."""
    candidates = [call for call, known in calls.items() if known.page_use < PageUse.LIKELY]
    first = expand(client, contexts[0], candidates)
    doubtful = [call for call in candidates if calls[call].page_use is PageUse.POSSIBLE]
    second = expand(client, contexts[1], [call for call in doubtful if first.get(call)])
    for call in doubtful:
        if not second.get(call) or first[call] != second[call]:
            first.pop(call, None)
    return first


def expand(client: Client, title: str, calls: Collection[str]) -> Answered:
    """The expansion of each call, as if it stood on the page `title`, unless it was passed over."""
    answers: Answered = {}
    weighed = ((call, len(call) + _CALL_CHARACTERS) for call in calls)
    for batch in batched_by_weight(weighed, _REQUEST_CHARACTERS):
        answers |= _expand_batch(client, title, batch)
    return answers


def _expand_batch(client: Client, title: str, calls: list[str]) -> Answered:
    # No article can hold this mark, so no call can forge the answer to another.
    mark = secrets.token_hex(8)
    text = "\n".join(f"{mark}({n}){call}{mark}[{n}]" for n, call in enumerate(calls))
    reply = client.request(action="expandtemplates", prop="wikitext", title=title, text=text)
    between = rf"{mark}\((\d+)\)((?:(?!{mark}).)*+){mark}\[\1\]"
    found = dict(re.findall(between, reply["expandtemplates"]["wikitext"], re.DOTALL))
    answers = ((call, found[str(n)]) for n, call in enumerate(calls) if str(n) in found)
    return {
        call: None if len(answer) > _LONGEST_ANSWER or _FAILED.search(answer) else answer
        for call, answer in answers
        if not _PASSED_OVER.search(answer)
    }
