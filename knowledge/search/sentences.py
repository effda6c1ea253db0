"""Cuts a section into sentences, and packs those into passages. Both are spans of its text."""

import re

Span = tuple[int, int]

PASSAGE_WIDTH = 90
_LONGEST_SENTENCE = 150

_SENTENCE_END = re.compile(
    r"[。！？；]+[”’」』）)]*|\n"
    # A full stop, unless it follows an initial or a list's number, or lower case follows it.
    r"|[.!?](?<!\b[A-Za-z].)(?<!^\d.)(?<!^\d\d.)[\"”)]{0,2}(?= [^a-z])",
    re.MULTILINE,
)
_CLAUSE_END = re.compile(r"[，;]|, ")
_CUT_ANYWHERE = re.compile(r".{100}\S{0,40}", re.DOTALL)


def width(text: str) -> float:
    """Length in Chinese characters, each of which says about as much as three letters."""
    return len(text.encode()) / 3


def sentences(text: str) -> list[Span]:
    spans = _cut(text, (0, len(text)), _SENTENCE_END)
    for boundary in (_CLAUSE_END, _CUT_ANYWHERE):
        spans = [
            piece
            for span in spans
            for piece in (
                _pack(text, _cut(text, span, boundary))
                if width(text[slice(*span)]) > _LONGEST_SENTENCE
                else [span]
            )
        ]
    return spans


def passages(text: str) -> list[Span]:
    return _pack(text, sentences(text))


def _cut(text: str, span: Span, boundary: re.Pattern[str]) -> list[Span]:
    ends = [match.end() for match in boundary.finditer(text, *span)]
    pieces = zip([span[0], *ends], [*ends, span[1]], strict=True)
    return [(start, end) for start, end in pieces if text[start:end].strip()]


def _pack(text: str, spans: list[Span]) -> list[Span]:
    packed: list[Span] = []
    for start, end in spans:
        joined = text[packed[-1][0] : end].strip() if packed else ""
        if joined and width(joined) <= PASSAGE_WIDTH and "\n" not in joined:
            packed[-1] = (packed[-1][0], end)
        else:
            packed.append((start, end))
    return packed
