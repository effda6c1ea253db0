"""An article's Markdown as HTML that runs and loads nothing."""

import re
from collections.abc import Sequence

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from knowledge.models.articles import Section
from knowledge.sections import HEADING_SEPARATOR

_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True})
_MARKDOWN.enable("table").disable("image")
_CHOSEN_ANCHOR = re.compile(r"\s*\{#[\w.-]+\}$")
_ATTRIBUTES = {"a": {"href"}, "ol": {"start"}} | {f"h{level}": {"id"} for level in range(2, 7)}


def as_html(body: str, sections: Sequence[Section] = ()) -> SafeString:
    """Headings rank below the page's own, and carry the anchors that citations point to."""
    anchors = {
        section["heading"].rpartition(HEADING_SEPARATOR)[2]: section["anchor"]
        for section in reversed(sections)
    }
    tokens = _MARKDOWN.parse(body)
    outline: list[str] = []
    for position, opening in enumerate(tokens):
        if opening.type == "heading_open":
            words, closing = tokens[position + 1 : position + 3]
            outline = [*(tag for tag in outline if tag < opening.tag), opening.tag]
            opening.tag = closing.tag = f"h{min(len(outline) + 1, 6)}"
            for last in (words.children or [])[-1:]:
                last.content = _CHOSEN_ANCHOR.sub("", last.content)
            if anchor := anchors.pop(_CHOSEN_ANCHOR.sub("", words.content), None):
                opening.attrSet("id", anchor)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    schemes = {"http", "https", "mailto", "tel"}
    return mark_safe(nh3.clean(html, attributes=_ATTRIBUTES, url_schemes=schemes))
