from django.contrib.auth.views import LogoutView
from django.urls import path

from agent_console.panel import login

urlpatterns = [
    path("", login.switch_workspace, name="queue"),
    path("pulse", login.switch_workspace, name="pulse"),
    path("login", login.Login.as_view(), name="login"),
    path("logout", LogoutView.as_view(next_page="login"), name="logout"),
    path("workspace", login.switch_workspace, name="switch_workspace"),
    path("away", login.set_away, name="set_away"),
]
