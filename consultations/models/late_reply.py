from django.db import models

from consultations.models.conversation import Conversation
from tenants.models import OwedWork


class LateReply(OwedWork):
    """A mail with the replies that the customer has not seen."""

    worker = "consultations.late_replies.send_mail_with_replies"

    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="+")
    # Everything up to here has been on the customer's screen, or in a mail.
    told_seq = models.PositiveIntegerField()
