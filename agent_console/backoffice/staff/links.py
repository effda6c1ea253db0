"""Links that work once. Each can be copied by hand, and is also mailed where mail is set up."""

import logging
import secrets
from dataclasses import dataclass

from django.conf import settings
from django.core.mail import send_mail
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tenants.credentials import digest
from tenants.errors import NotFound

logger = logging.getLogger(__name__)


class DeadLink(NotFound):
    message = _("This link has expired or has been used. Ask for a new one.")


@dataclass(frozen=True)
class Link:
    url: str
    digest: str


def new_link(route: str) -> Link:
    token = secrets.token_hex(32)
    return Link(settings.PUBLIC_URL + reverse(route, args=[token]), digest(token))


def mail(address: str, subject: str, text: str) -> bool:
    """Whether a mail server took it."""
    if not settings.MAIL_URL:
        return False
    try:
        send_mail(" ".join(subject.split()), text, None, [address])
    except OSError as error:
        logger.warning("The mail server did not take a link: %s", type(error).__name__)
        return False
    return True
