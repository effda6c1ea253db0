"""Pictures in a conversation. What is stored is always our own JPEG of the pixels, nothing else."""

import io
import math
import uuid
from dataclasses import dataclass
from typing import Any, TypedDict

from django.core.files.base import ContentFile
from django.core.files.uploadedfile import UploadedFile
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import FileResponse
from django.utils.translation import gettext_lazy as _
from PIL import Image, ImageOps
from rest_framework import serializers

from consultations.event_log import message_id, tell_customer
from consultations.handover import add_to_open_tickets
from consultations.models import Conversation, Event, Picture
from consultations.turn.arrival import store_message, writing
from tenants.errors import Invalid, NotFound, TooLarge
from tenants.limits import admit_message
from tenants.models import Customer
from tenants.serializers import Text
from tickets.models import Supplement

MAX_BYTES = 25 * 1024 * 1024
# A JPEG is decoded at a fraction of its size, so a 108-megapixel photo counts as a small one.
MAX_DECODED_PIXELS = 50_000_000
MAX_SIDE = 30_000
# An area rather than a side, so that a long screenshot stays readable.
STORED_PIXELS = 4_000_000
MAX_PER_CONVERSATION = 100
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
# For a file input. An iPhone turns its HEIC into JPEG when it sees this list.
ACCEPT = "image/jpeg,image/png,image/webp,image/gif,image/avif"


class PictureTooLarge(TooLarge):
    message = _("This picture is too large. The limit is 25 MB.")


class TooManyPixels(TooLarge):
    message = _("This picture has too many pixels. Please send a smaller one or a screenshot.")


class UnreadablePicture(Invalid):
    code = "UNREADABLE_PICTURE"
    message = _(
        "This file cannot be read as a picture. Please send a JPEG, PNG, WebP or GIF. "
        "For a HEIC photo, a screenshot of it works."
    )


class TooManyPictures(Invalid):
    code = "TOO_MANY_PICTURES"
    message = _("This conversation already has the most pictures that it can hold.")


class UploadSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(allow_empty_file=True)
    client_message_id = Text(max_length=128, required=False)


class Attachment(TypedDict):
    """A message event's `picture`."""

    id: str
    width: int
    height: int


@dataclass(frozen=True)
class CleanPicture:
    jpeg: bytes
    width: int
    height: int


def clean(upload: UploadedFile) -> CleanPicture:
    """Upright, of a modest size and without metadata. Slow, so call it outside any lock."""
    if (upload.size or 0) > MAX_BYTES:
        raise PictureTooLarge
    try:
        pixels = _decode(upload)
    except Image.DecompressionBombError:
        raise TooManyPixels from None
    except (OSError, SyntaxError, ValueError, RuntimeError):
        raise UnreadablePicture from None
    # A new canvas inherits no metadata, and puts white behind what was transparent.
    canvas = Image.new("RGB", pixels.size, "white")
    canvas.paste(pixels, mask=pixels)
    jpeg = io.BytesIO()
    canvas.save(jpeg, "JPEG", quality=85)
    return CleanPicture(jpeg.getvalue(), *canvas.size)


def _decode(upload: UploadedFile) -> Image.Image:
    with Image.open(upload, formats=FORMATS) as image:
        scale = min(1, math.sqrt(STORED_PIXELS / (image.width * image.height)))
        size = (math.ceil(image.width * scale), math.ceil(image.height * scale))
        image.draft(None, size)
        if image.width * image.height > MAX_DECODED_PIXELS or max(image.size) > MAX_SIDE:
            raise TooManyPixels
        # Pillow would clip a scanner's 16-bit greys to white.
        pixels = image.point(lambda grey: grey / 257) if image.mode == "I;16" else image
        return ImageOps.exif_transpose(pixels.convert("RGBA").resize(size, reducing_gap=2))


def store(conversation: Conversation, picture: CleanPicture) -> Attachment:
    """Called inside `changing`, with the result put in the message as `picture`."""
    if conversation.pictures.count() >= MAX_PER_CONVERSATION:
        raise TooManyPictures
    row = Picture(
        tenant_id=conversation.tenant_id,
        conversation=conversation,
        width=picture.width,
        height=picture.height,
    )
    row.file.save(f"{conversation.tenant_id}/{row.pk}.jpg", ContentFile(picture.jpeg))
    return Attachment(id=str(row.pk), width=row.width, height=row.height)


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
    # The message comes first: if it is a double, it fails before any file is written.
    event = store_message(conversation, "", event_id, sent_as)
    event.data["picture"] = store(conversation, picture)
    event.save(update_fields=["data"])
    add_to_open_tickets(conversation, Supplement.Kind.MESSAGE, "[picture]")
    if not conversation.is_with_staff and conversation.pictures.count() == 1:
        tell_customer(conversation, "picture_saved")
    return event
