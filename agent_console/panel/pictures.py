"""Staff's side of the pictures in a conversation."""

import uuid

from django.http import FileResponse, JsonResponse
from django.views.decorators.http import require_POST

from agent_console.access import StaffRequest, staff_page
from consultations import picture_cleaning, pictures, takeover
from consultations.event_log import changing, event_json
from consultations.models import Picture
from tenants.errors import Invalid


@staff_page()
def show_picture(request: StaffRequest, id: uuid.UUID) -> FileResponse:
    return pictures.serve(Picture.objects.get(pk=id))


@require_POST
@staff_page()
def send_picture(request: StaffRequest, id: uuid.UUID) -> JsonResponse:
    upload = pictures.UploadSerializer(data=request.POST.dict() | request.FILES.dict())
    if not upload.is_valid():
        raise Invalid(fields=upload.errors)
    sent_as = upload.validated_data.get("client_message_id")
    picture = picture_cleaning.clean(upload.validated_data["file"])
    with changing(id) as conversation:
        event = takeover.write(conversation, request.member, "", client_message_id=sent_as)
        if "picture" not in event.data:  # A resend has it already.
            pictures.attach(conversation, event, picture)
    return JsonResponse(event_json(event), status=201)
