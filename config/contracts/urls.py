from django.urls import path

from agent_console.access import StaffAuthentication
from config.contracts import pages
from config.contracts.metrics import metrics
from knowledge.api.views import Answers, Orders
from tenants.delegation.authentication import DelegatedAuthentication
from tenants.delegation.endpoint import Token

DELEGATED_OR_STAFF = (DelegatedAuthentication, StaffAuthentication)

urlpatterns = [
    path("oauth/token", Token.as_view()),
    path("api/v1/knowledge/answers", Answers.as_view(authentication_classes=DELEGATED_OR_STAFF)),
    path("api/v1/orders/<path:number>", Orders.as_view(authentication_classes=DELEGATED_OR_STAFF)),
    path("api/docs", pages.docs),
    path("api/docs/<slug:name>.yaml", pages.document, name="api-document"),
    path("metrics", metrics),
]
