"""Keep a model's `<think>` passages out of its reply."""

import re

from knowledge.language_model.errors import ModelError

NAMES = ("think", "thinking", "thought")
TAG = re.compile(rf"<(/?)(?:{'|'.join(NAMES)})>")
TAG_STARTS = {
    tag[:length]
    for name in NAMES
    for tag in (f"<{name}>", f"</{name}>")
    for length in range(1, len(tag))
}


class ReasoningFilter:
    def __init__(self) -> None:
        self._held = ""
        self._thinking = False
        self._spoken = False

    def feed(self, piece: str) -> str:
        text, self._held = self._held + piece, ""
        if "<" in text:
            text = self._outside_tags(text)
        elif self._thinking:
            return ""
        if not self._spoken:
            text = text.lstrip()
            self._spoken = bool(text)
        return text

    def close(self) -> str:
        if self._thinking:
            raise ModelError("The model never finished its reasoning.")
        if not (self._spoken or self._held):
            raise ModelError("The reply is empty.")
        return self._held

    def _outside_tags(self, text: str) -> str:
        last = text.rfind("<")
        if text[last:] in TAG_STARTS:
            text, self._held = text[:last], text[last:]
        kept, position = "", 0
        for tag in TAG.finditer(text):
            closes = bool(tag[1])
            if not self._thinking and not closes:
                kept += text[position : tag.start()]
            elif not self._thinking:
                # Some chat templates open the tag in the prompt: all so far was reasoning.
                if self._spoken:
                    raise ModelError("The server sends reasoning as text; turn on its parser.")
                kept = ""
            self._thinking, position = not closes, tag.end()
        return kept if self._thinking else kept + text[position:]
