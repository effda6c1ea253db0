import uuid

from django.db import models
from django.utils import timezone

from consultations.models.conversation import Conversation
from tenants.models import TenantOwned


class Picture(TenantOwned):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="pictures")
    file = models.FileField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
