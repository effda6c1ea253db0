from datetime import timedelta

from django.conf import settings
from django.db import models

from consultations.models.conversation import Conversation
from tenants.encryption import EncryptedJSONField
from tenants.models import OwedWork


class Draft(OwedWork):
    """The reply that the AI suggests to staff, for the customer's newest message."""

    worker = "consultations.drafting.write_draft"
    lease = timedelta(seconds=settings.LLM_ANSWER_SECONDS + 10)

    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="draft")
    for_seq = models.PositiveIntegerField()
    # {"content", "sources", "for_seq"}, or null until it is written.
    suggestion = EncryptedJSONField(null=True)
