"""A question about a price is never answered by a text that merely mentions the thing."""

import re
from collections.abc import Sequence

from knowledge.search.ideas import ideas_in
from knowledge.search.sentences import sentences
from knowledge.search.wording import key_words
from knowledge.text import normalise

_ASKS_PRICE = re.compile(
    r"多少钱|几块钱?|什么价位?|价[格钱位]|[售单]价|怎么卖|卖多少"
    r"|\bhow much (?:is|are|for)\b|\bhow much(?=.*\bcosts?\b)|\b(?:prices?|costs?)\b"
)
_AMOUNT = re.compile(r"\d\.\d\d\b|\d ?(?:块|圆|镑|pounds?\b|cents?\b|p\b)")
_CLAUSE_END = re.compile(r",(?!\d)| and ")
# A figure beside one of these is what the service costs, not the thing.
_SERVICES = frozenset(
    {"delivery", "return", "refund", "exchange", "warranty", "repair", "setup", "cleaning"}
    | {"packaging", "compensation", "minimum", "coupon"}
)


def asks_price(question: str) -> bool:
    return bool(_ASKS_PRICE.search(question))


def tells_price(question: str, titles: Sequence[str], passages: Sequence[str]) -> bool:
    """Whether a topic, given as its nearest titles and passages, can hold the price asked for."""
    titles = [normalise(title) for title in titles]
    said = [text[slice(*span)] for text in map(normalise, passages) for span in sentences(text)]
    thing = key_words(_ASKS_PRICE.sub(" ", question))
    if not thing or ideas_in(question) & _SERVICES:
        return any(map(_has_price, [*titles, *said]))

    def names_thing(text: str) -> bool:
        return any(word.removesuffix("s") in text for word in thing)

    priced = [text for text in [*titles, *said] if _prices_goods(text)]
    if any(names_thing(text) or text in titles for text in priced):
        return True
    if not priced or (titles and ideas_in(titles[0]) & _SERVICES):
        return False
    # If it is not named at all, it may go by another name here, which is for the ranking to judge.
    return any(map(names_thing, titles)) or not any(map(names_thing, said))


def _has_price(text: str) -> bool:
    return "price" in ideas_in(text) or bool(_AMOUNT.search(text))


def _prices_goods(text: str) -> bool:
    clauses = _CLAUSE_END.split(text)
    return any(_has_price(clause) and not ideas_in(clause) & _SERVICES for clause in clauses)
