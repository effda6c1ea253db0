"""Headings in text that has no markup, recognised as a reader would: by numbering and shape."""

import re

MAX_HEADING_WIDTH = 80
SURE_HEADING = re.compile(
    r"第[一二三四五六七八九十百\d]+[章节節条條]|[一二三四五六七八九十]+、|【[^】]+】$"
    r"|(?:Section|Article|Chapter) \d"
)
QUESTION = re.compile(r"(?:Q|Question|问|問|问题|問題) ?\d*[:：.、] *(.+)", re.IGNORECASE)
ANSWER_LABEL = re.compile(r"^(?:A|Answer|答|答案|回答) ?\d*[:：] *")
UNDERLINE = re.compile(r"[=-]{3,}")
SENTENCE_END = tuple("。.!！;；,，")
BULLET = re.compile(r"[-*•·>|#]")
ENUMERATED = re.compile(r"[一二三四五六七八九十]+、")
NUMBERED = re.compile(r"\d+[.、)）]")


def text_to_markdown(text: str) -> str:
    # Stripped, since Markdown would take an indented paragraph for code.
    lines = ["", *(line.strip() for line in text.strip().split("\n")), "", ""]
    written = []
    for at in range(1, len(lines) - 2):
        before, line, after = lines[at - 1], lines[at], lines[at + 1] or lines[at + 2]
        if UNDERLINE.fullmatch(line):
            written.append("")
        elif heading := _heading(before, line, after):
            is_title = at == 1 and not _announces_itself(line)
            marks = "#" if is_title else "###" if _asks(line) else "##"
            written.append(f"\n{marks} {heading}\n")
        else:
            written.append(ANSWER_LABEL.sub("", line))
    return "\n".join(written)


def width(text: str) -> int:
    return sum(1 if character < "\u2e80" else 2 for character in text)


def _announces_itself(line: str) -> bool:
    return bool(SURE_HEADING.match(line)) or _asks(line)


def _asks(line: str) -> bool:
    return bool(QUESTION.match(line)) or line.endswith(("?", "？"))


def _heading(before: str, line: str, after: str) -> str | None:
    if not (line and after):
        return None
    if question := QUESTION.match(line):
        return question[1]
    if width(line) > MAX_HEADING_WIDTH or line.endswith(SENTENCE_END) or BULLET.match(line):
        return None
    if ENUMERATED.match(line) and (ENUMERATED.match(after) or ENUMERATED.match(before)):
        return None
    if _announces_itself(line) and (not before or not line[0].islower()):
        return line
    is_list = NUMBERED.match(line) and NUMBERED.match(after)
    states_a_fact = re.search(r"[:：，]|, ", line.rstrip(":："))
    leads_text = after.endswith(SENTENCE_END) or width(after) > 1.5 * width(line)
    stands_out = UNDERLINE.fullmatch(after) or _announces_itself(after) or leads_text
    if not before and width(line) <= 50 and stands_out and not (is_list or states_a_fact):
        return line.rstrip(":：")
    return None
