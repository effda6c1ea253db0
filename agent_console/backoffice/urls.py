from django.urls import path
from django.views.generic import RedirectView

_home = RedirectView.as_view(url="/admin/")

urlpatterns = [
    path("setup/<token>", _home, name="setup"),
    path("knowledge", _home, name="knowledge"),
    path("knowledge/articles/<slug>", _home, name="article"),
    path("gaps", _home, name="gaps"),
    path("reports", _home, name="reports"),
    path("settings", _home, name="settings"),
    path("account", _home, name="account"),
    path("password-reset", _home, name="password_reset"),
]
