"""Take the marks that a model was asked to write out of the text that the customer sees."""

import re
from collections.abc import Mapping

REFUSAL_CODES = ("NO_KNOWLEDGE", "NEEDS_BUSINESS_FACTS", "NEEDS_HUMAN_JUDGEMENT")

_CODE_STARTS = "|".join(code[:length] for code in REFUSAL_CODES for length in range(1, len(code)))
MARK = re.compile(
    r" ?[\[【［]\^?(?P<numbers>\d{1,2}(?: ?[,，、-] ?\d{1,2}){0,7})[\]】］]"
    r"|[\[【［](?P<contact>C\d{1,3})[\]】］]"
    rf"| ?\[?(?P<code>{'|'.join(REFUSAL_CODES)})\]?"
)
UNFINISHED_MARK = re.compile(
    r" ?(?:[\[【［](?:[\^C]?\d{0,3}(?: ?[,，、-] ?\d{0,2}){0,7} ?)"
    rf"|\[?(?<![A-Za-z])(?:{_CODE_STARTS}))\Z"
)
MAY_HOLD_A_MARK = re.compile(r"[\[【［N]")


class MarkFilter:
    """Holds back only what may yet become a mark, so other text is never delayed."""

    def __init__(self, contacts: Mapping[str, str]) -> None:
        self.cited: list[int] = []
        self.refusal: str | None = None
        self._contacts = contacts
        self._held = ""

    def feed(self, piece: str) -> str:
        text, self._held = self._held + piece, ""
        if not MAY_HOLD_A_MARK.search(text):
            return text
        if unfinished := UNFINISHED_MARK.search(text):
            text, self._held = text[: unfinished.start()], unfinished[0]
        return MARK.sub(self._take, text)

    def close(self) -> str:
        return self._held

    def _take(self, mark: re.Match[str]) -> str:
        if mark["contact"]:
            return self._contacts.get(mark["contact"], mark[0])
        if mark["code"]:
            self.refusal = mark["code"]
        else:
            self.cited += [int(number) for number in re.findall(r"\d+", mark["numbers"])]
        return ""
