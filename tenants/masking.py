"""Hiding personal numbers in text, while order numbers and amounts stay readable."""

import re

CARD = re.compile(r"(?<![0-9A-Za-z-])[3-6]\d{3}(?:[ -]?\d){9,15}(?![0-9A-Za-z])")
NATIONAL_ID = re.compile(
    r"(?<![0-9A-Za-z-])[1-8]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx](?![0-9A-Za-z])"
)
EMAIL = re.compile(r"(?<![\w.+-])([\w.+-])[\w.+-]{0,63}(@[\w-]+(?:\.[\w-]+)+)", re.ASCII)
PHONE = re.compile(
    r"(?<![0-9A-Za-z-])(?:\+\d[\d -]{7,15}\d|1[3-9]\d[ -]?\d{4}[ -]?\d{4}|09\d{8})(?![0-9A-Za-z])"
)


def _last_four(match: re.Match[str]) -> str:
    return "****" + re.sub(r"[ -]", "", match[0])[-4:]


def mask_secrets(text: str) -> str:
    """Card and national ID numbers, which are never stored."""
    return CARD.sub(_last_four, NATIONAL_ID.sub(_last_four, text))


def mask_contacts(text: str) -> str:
    """Also phone numbers and emails, for text bound for a model, a log or a notification."""
    return PHONE.sub(_last_four, EMAIL.sub(r"\1***\2", mask_secrets(text)))
