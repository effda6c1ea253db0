"""The staff API for conversations."""

import uuid

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from agent_console.access import StaffAPIView
from agent_console.api import contract, serializers
from agent_console.api.paging import page_of
from agent_console.queues import matching, queue
from agent_console.takeover_view import for_takeover, listed, session_json, takeover_json
from consultations import takeover
from consultations.api.serializers import AfterSerializer
from consultations.event_log import changing, event_json
from tenants.errors import Forbidden
from tenants.models import Membership
from tenants.views import validated


class Sessions(StaffAPIView):
    @contract.list_sessions
    def get(self, request: Request) -> Response:
        asked = validated(serializers.SessionFilterSerializer, request.query_params)
        rows = queue(asked["status"] or "all", self.member)
        rows = matching(rows, asked["q"]) if asked["q"] else rows
        return page_of(request, listed(rows), asked, session_json)


class Session(StaffAPIView):
    @contract.read_session
    def get(self, request: Request, id: uuid.UUID) -> Response:
        after = validated(AfterSerializer, request.query_params)["after"]
        return Response(takeover_json(for_takeover().get(pk=id), after))


class Claim(StaffAPIView):
    @contract.claim
    def post(self, request: Request, id: uuid.UUID) -> Response:
        asked = validated(serializers.ClaimSerializer, request.data)
        with changing(id) as conversation:
            takeover.claim(conversation, self.member, **asked)
        return Response(session_json(conversation))


class Transfer(StaffAPIView):
    @contract.transfer
    def post(self, request: Request, id: uuid.UUID) -> Response:
        email = validated(serializers.TransferSerializer, request.data).get("to")
        with changing(id) as conversation:
            if email:
                colleague = Membership.objects.get(user__email=email.lower())
                takeover.transfer(conversation, self.member, colleague)
            else:
                takeover.requeue(conversation, self.member)
        return Response(session_json(conversation))


class Messages(StaffAPIView):
    @contract.write
    def post(self, request: Request, id: uuid.UUID) -> Response:
        message = validated(serializers.MessageSerializer, request.data)
        with changing(id) as conversation:
            event = takeover.write(conversation, self.member, **message)
        return Response(event_json(event), 201)


class ResumeAI(StaffAPIView):
    @contract.resume_ai
    def post(self, request: Request, id: uuid.UUID) -> Response:
        email = validated(serializers.ResumeSerializer, request.data).get("agent_email")
        with changing(id) as conversation:
            if email and email.lower() != self.member.user.email:
                raise Forbidden(_("agent_email must be your own."))
            takeover.resume_ai(conversation, self.member)
        return Response(session_json(conversation))


class End(StaffAPIView):
    @contract.end
    def post(self, request: Request, id: uuid.UUID) -> Response:
        with changing(id) as conversation:
            takeover.end_by_staff(conversation, self.member)
        return Response(session_json(conversation))
