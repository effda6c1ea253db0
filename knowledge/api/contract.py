"""The answer and order endpoints, for their OpenAPI document."""

from rest_framework import serializers

from knowledge.api.serializers import QuestionSerializer
from knowledge.orders.store import OrderSerializer
from tenants.contract import Shape, operation


class Source(Shape):
    slug = serializers.CharField()
    title = serializers.CharField()
    version = serializers.IntegerField()
    section = serializers.CharField()
    key = serializers.CharField(help_text="Resolves to the cited text for good.")


class Answer(Shape):
    answer = serializers.CharField(allow_null=True)
    refusal = serializers.ChoiceField(["NO_KNOWLEDGE"], allow_null=True)
    sources = Source(many=True, help_text="Best first. Empty on a refusal.")
    candidates = Source(many=True, help_text="The nearest articles, also on a refusal.")
    confidence = serializers.FloatField(min_value=0, max_value=1)


class StoredItem(Shape):
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    price = serializers.CharField()


class StoredOrder(Shape):
    number = serializers.CharField()
    status = serializers.CharField()
    items = StoredItem(many=True)
    paid = serializers.CharField(help_text="Empty if the shop did not say.")
    refunded = serializers.CharField()
    currency = serializers.CharField()
    courier = serializers.CharField()
    eta = serializers.CharField()
    customer_name = serializers.CharField()


SOURCE = {
    "slug": "refund-policy",
    "title": "Refund policy",
    "version": 1,
    "section": "arrival-time",
    "key": "refund-policy/v1#arrival-time",
}
ORDER = {
    "status": "shipped",
    "items": [{"name": "Kettle", "quantity": 1, "price": "39.00"}],
    "paid": "39.00",
    "currency": "USD",
    "courier": "UPS",
    "eta": "Tuesday",
}

answer = operation(
    "Answer a question from the public articles",
    description="In the shop's own words: no intent, rule or language model is involved.",
    takes=QuestionSerializer,
    gives={200: Answer},
    refuses=[403, 429],
    asked={"question": "How long does a refund take?"},
    answered={
        "answer": "A refund arrives within 3 to 5 working days.",
        "refusal": None,
        "sources": [SOURCE],
        "candidates": [SOURCE],
        "confidence": 0.93,
    },
)
put_order = operation(
    "Store an order",
    description="Replaces the order, unless its `updated_at` is older than the stored one. "
    "`customer_id` says whose order it is, never who is calling. The answer is what is now stored.",
    takes=OrderSerializer,
    gives={200: StoredOrder, 201: StoredOrder},
    refuses=[403, 404],
    asked=ORDER | {"customer_id": "u-1001", "updated_at": "2026-05-03T09:30:00Z"},
    answered=ORDER | {"number": "A-1042", "refunded": "0.00", "customer_name": ""},
)
