"""The customer's API, apart from asking and retrying, which stream."""

import uuid
from typing import Any

from django.db import transaction
from django.utils import translation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from consultations import feedback, takeover
from consultations.api import contract, serializers
from consultations.api.base import CustomerAPIView
from consultations.event_log import conversations, event_json, events_after
from consultations.handover import post_handoff
from consultations.models import Attempt, Conversation
from consultations.notices import notice_text
from consultations.transitions import running_attempts
from consultations.turn.finish import abandon
from consultations.waiting import place_in_queue
from handoffs.rules.catalogue import Rule
from tenants import measures
from tenants.audit import Identity
from tenants.customers import admit_customer
from tenants.limits import admit_ticket, admit_token
from tenants.masking import mask_secrets
from tenants.models import Tenant
from tenants.scoping import in_workspace
from tenants.views import validated
from tickets.intake import IdempotencyConflict


def status_json(conversation: Conversation) -> dict[str, Any]:
    with translation.override(conversation.language):
        text = notice_text(conversation.notice, conversation.notice_values)
    return {"id": str(conversation.pk), "status": conversation.status, "status_text": text}


class Tokens(APIView):
    permission_classes = ()

    @contract.get_token
    def post(self, request: Request) -> Response:
        asked = validated(serializers.TokenRequestSerializer, request.data)
        tenant = Tenant.objects.get(slug=asked["tenant"])
        if "Accept-Language" not in request.headers:
            translation.activate(tenant.language)
        identity, address = asked.get("identity"), request.META["REMOTE_ADDR"]
        if not identity:
            admit_token(tenant, address, verified=False)
        with in_workspace(tenant), transaction.atomic():
            token = admit_customer(tenant, identity)
            # Counted once its signature has passed, or forgeries could lock real customers out.
            if identity:
                admit_token(tenant, address, verified=True)
        return Response({"token": token}, 201)


class Consultation(CustomerAPIView):
    @contract.read
    def get(self, request: Request, id: uuid.UUID) -> Response:
        after = validated(serializers.AfterSerializer, request.query_params)["after"]
        conversation = conversations(self.customer).select_related("handoff__ticket").get(pk=id)
        # Later events would not match the status that was just read.
        events = events_after(id, after, for_staff=False).filter(seq__lte=conversation.last_seq)
        with translation.override(conversation.language):
            events_json = [event_json(event) for event in events]
        ticket = conversation.handoff.ticket if conversation.handoff else None
        rated = conversation.attempts.filter(question_seq__gte=after).exclude(feedback="")
        return Response(
            status_json(conversation)
            | {
                "events": events_json,
                "language": conversation.language,
                "ticket": ticket
                and {"task_id": ticket.number, "status": ticket.status, "open": ticket.is_open},
                "place_in_queue": place_in_queue(conversation),
                "running_attempts": list(running_attempts(id).values_list("pk", flat=True)),
                "feedback": {str(pk): given for pk, given in rated.values_list("pk", "feedback")},
                "rating": conversation.rating,
            }
        )


class CancelHandoff(CustomerAPIView):
    @contract.cancel_handoff
    def post(self, request: Request, id: uuid.UUID) -> Response:
        with self.changing(id) as conversation:
            takeover.cancel_handoff(conversation)
        return Response(status_json(conversation))


class End(CustomerAPIView):
    @contract.end
    def post(self, request: Request, id: uuid.UUID) -> Response:
        with self.changing(id) as conversation:
            takeover.end(conversation, Identity.of_customer(self.customer))
        return Response(status_json(conversation))


class Contact(CustomerAPIView):
    @contract.leave_contact
    def put(self, request: Request, id: uuid.UUID) -> Response:
        given = validated(serializers.ContactSerializer, request.data)
        feedback.leave_contact(self.customer, id, **given)
        return Response(status=204)


class Rating(CustomerAPIView):
    @contract.rate
    def put(self, request: Request, id: uuid.UUID) -> Response:
        given = validated(serializers.RatingSerializer, request.data)
        with self.changing(id) as conversation:
            conversation.rating = given["rating"]
            conversation.rating_comment = mask_secrets(given["comment"])
        return Response(status=204)


class Feedback(CustomerAPIView):
    @contract.give_feedback
    def put(self, request: Request, id: uuid.UUID, attempt: uuid.UUID) -> Response:
        given = validated(serializers.FeedbackSerializer, request.data)
        with self.changing(id) as conversation:
            rated = conversation.attempts.get(pk=attempt)
            reason = given.get("reason_code") or ""
            feedback.give_feedback(conversation, rated, given["rating"], reason)
        return Response(status=204)


class Stop(CustomerAPIView):
    @contract.stop
    def post(self, request: Request, id: uuid.UUID, attempt: uuid.UUID) -> Response:
        with self.changing(id) as conversation:
            abandon(conversation, conversation.attempts.get(pk=attempt).pk, Attempt.State.CANCELLED)
        return Response(status=204)


class Handoffs(CustomerAPIView):
    @contract.hand_off
    def post(self, request: Request, id: uuid.UUID, attempt: uuid.UUID) -> Response:
        reason = validated(serializers.HandoffRequestSerializer, request.data)["reasonCode"]
        with self.changing(id) as conversation:
            translation.activate(conversation.language)
            escalated = conversation.attempts.get(pk=attempt)
            if escalated.handoff_id is None:
                admit_ticket(Identity.of_customer(self.customer), request.META["REMOTE_ADDR"])
            try:
                receipt = post_handoff(conversation, escalated, Rule[reason])
            except IdempotencyConflict:
                measures.count("conflicts")
                raise
        if receipt.duplicate:
            measures.count("duplicates")
        return Response(receipt.as_json(), 202)
