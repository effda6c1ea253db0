"""The hashes of the task contract. Length prefixes keep one field from running into the next."""

import hashlib
from collections.abc import Mapping


def _hash(*parts: str) -> str:
    encoded = (part.encode() for part in parts)
    return hashlib.sha256(b"".join(len(e).to_bytes(4, "big") + e for e in encoded)).hexdigest()


def handoff_key(tenant_slug: str, conversation_id: str, attempt_id: str) -> str:
    fields = ("tenantId", tenant_slug, "conversationId", conversation_id, "attemptId", attempt_id)
    return f"handoff:v1:{_hash(*fields)}"


def fingerprint(case_id: str, objective: str, context: Mapping[str, str]) -> str:
    entries = (part for entry in sorted(context.items()) for part in entry)
    head = ("caseId", case_id, "objective", objective, "businessContext", str(len(context)))
    return _hash(*head, *entries)
