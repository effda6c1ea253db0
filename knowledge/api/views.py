"""Answers and orders, for outside programs. Their routes let staff in too."""

from rest_framework.request import Request
from rest_framework.response import Response

from knowledge.answers import find_answer
from knowledge.api import contract
from knowledge.api.serializers import QuestionSerializer
from knowledge.orders.store import OrderSerializer, facts_of, save_order
from tenants.delegation.authentication import DelegatedAPIView
from tenants.limits import admit_answer
from tenants.models import ApiClient, Tenant
from tenants.views import validated


class Answers(DelegatedAPIView):
    required_scope = ApiClient.Scope.KNOWLEDGE

    @contract.answer
    def post(self, request: Request) -> Response:
        question = validated(QuestionSerializer, request.data)["question"]
        if request.user.is_anonymous:
            admit_answer(self.identity)
        finding = find_answer(Tenant.objects.get(pk=self.identity.tenant_id), question)
        return Response(
            {
                "answer": finding.answer,
                "refusal": None if finding.answer else "NO_KNOWLEDGE",
                "sources": finding.sources,
                "candidates": finding.candidates,
                "confidence": finding.confidence,
            }
        )


class Orders(DelegatedAPIView):
    required_scope = ApiClient.Scope.ORDERS

    @contract.put_order
    def put(self, request: Request, number: str) -> Response:
        data = validated(OrderSerializer, request.data)
        order, is_new = save_order(Tenant.objects.get(pk=self.identity.tenant_id), number, data)
        return Response(facts_of(order), 201 if is_new else 200)
