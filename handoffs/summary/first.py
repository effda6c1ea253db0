"""The summary that is built from recorded facts, inside the handoff's transaction."""

from typing import Any

from handoffs.models import Handoff


def first_summary(handoff: Handoff) -> dict[str, Any]:
    facts = handoff.facts
    return {"text": facts["question"], "main_question": facts["question"]}
