from django.urls import path

from tickets.api import views

urlpatterns = [
    path("api/v1/agent/tasks", views.Tasks.as_view()),
    path("api/v1/agent/tasks/<str:taskId>", views.Task.as_view()),
    path("api/v1/agent/tasks/<str:taskId>/supplements", views.Supplements.as_view()),
]
