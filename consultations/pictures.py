"""Pictures in a conversation: receiving, storing, serving and deleting them."""

import uuid
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.uploadedfile import UploadedFile
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import FileResponse
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from consultations.event_log import message_id, tell_customer
from consultations.handover import add_to_open_tickets
from consultations.models import Conversation, Event, Picture
from consultations.picture_cleaning import CleanPicture, clean
from consultations.turn.arrival import store_message, writing
from tenants.errors import Invalid, NotFound
from tenants.limits import admit_message
from tenants.models import Customer
from tenants.serializers import Text
from tickets.models import Supplement

MAX_PER_CONVERSATION = 100


class TooManyPictures(Invalid):
    code = "TOO_MANY_PICTURES"
    message = _("This conversation already has the most pictures that it can hold.")


class UploadSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(allow_empty_file=True)
    client_message_id = Text(max_length=128, required=False)


def attach(conversation: Conversation, message: Event, picture: CleanPicture) -> None:
    """Called inside `changing`, once the message is stored: a refused one must leave no file."""
    if conversation.pictures.count() >= MAX_PER_CONVERSATION:
        raise TooManyPictures
    row = Picture(
        tenant_id=conversation.tenant_id,
        conversation=conversation,
        width=picture.width,
        height=picture.height,
    )
    row.file.save(f"{conversation.tenant_id}/{row.pk}.jpg", ContentFile(picture.jpeg))
    message.data["picture"] = {"id": str(row.pk), "width": row.width, "height": row.height}
    message.save(update_fields=["data"])


def serve(picture: Picture) -> FileResponse:
    try:
        file = picture.file.open()
    except FileNotFoundError:
        raise NotFound from None
    response = FileResponse(file, content_type="image/jpeg")
    # Not kept, since the next person at this browser may be someone else.
    response["Cache-Control"] = "private, no-store"
    return response


def delete(pictures: QuerySet[Picture]) -> None:
    """Call it before deleting their conversations: a cascade would leave the files behind."""
    for picture in pictures:
        transaction.on_commit(lambda file=picture.file: file.delete(save=False))  # type: ignore[misc]
    pictures.delete()


def receive(
    customer: Customer,
    file: UploadedFile,
    conversation_id: uuid.UUID | None = None,
    client_message_id: str | None = None,
    address: str = "",
) -> Event:
    """A customer's picture, as a message of its own. Sent again, it is still one message."""
    sent = Event.objects.filter(pk=(event_id := message_id(customer.pk, client_message_id)))
    if event := sent.first():
        return event
    admit_message(customer, address, already_talking=bool(conversation_id))
    picture = clean(file)
    try:
        with writing(customer, conversation_id) as held:
            return _add_message(held, picture, event_id, client_message_id)
    except IntegrityError:
        return sent.get()


def _add_message(
    conversation: Conversation, picture: CleanPicture, event_id: uuid.UUID, sent_as: str | None
) -> Event:
    event = store_message(conversation, "", event_id, sent_as)
    attach(conversation, event, picture)
    add_to_open_tickets(conversation, Supplement.Kind.MESSAGE, "[picture]")
    if not conversation.is_with_staff and conversation.pictures.count() == 1:
        tell_customer(conversation, "picture_saved")
    return event
