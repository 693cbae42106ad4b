from django.urls import include, path
from rest_framework.routers import SimpleRouter

from workflows.feedback.api import agents as agents_api
from workflows.feedback.api import reviewers as reviewers_api
from workflows.feedback.views import agents, reviewers

router = SimpleRouter(trailing_slash=False, use_regex_path=False)
router.register("my/calls", agents_api.OwnCalls, "api-my-call")
router.register("my/evaluations", agents_api.OwnEvaluations, "api-my-evaluation")
router.register("my/disputes", agents_api.OwnDisputes, "api-my-dispute")
router.register("acknowledgements", reviewers_api.Acknowledgements, "api-acknowledgement")
router.register("disputes", reviewers_api.Disputes, "api-dispute")
router.register("coaching-notes", reviewers_api.CoachingNotes, "api-coaching-note")

urlpatterns = [
    path("my/calls", agents.calls, name="my-calls"),
    path("my/calls/<int:pk>", agents.call, name="my-call"),
    path("my/evaluations/<int:pk>/acknowledge", agents.acknowledge, name="acknowledge"),
    path("my/evaluations/<int:pk>/disputes", agents.dispute, name="add-dispute"),
    path("my/disputes/<int:pk>/withdraw", agents.withdraw, name="withdraw-dispute"),
    path("disputes", reviewers.disputes, name="disputes"),
    path("disputes/<int:pk>", reviewers.dispute, name="dispute"),
    path("disputes/<int:pk>/decide", reviewers.decide, name="decide-dispute"),
    path("calls/<int:pk>/coaching-notes", reviewers.add_note, name="add-coaching-note"),
    path("coaching-notes/<int:pk>/delete", reviewers.delete_note, name="delete-coaching-note"),
    path("api/v1/", include(router.urls)),
]
