from django.urls import URLPattern, URLResolver, include, path
from rest_framework.routers import SimpleRouter

from core.accounts.api import PersonViewSet, TeamViewSet
from qa.api.cohorts import CompareCausesView
from workflows.api import calls, causes, faults, results
from workflows.team import urls as team

router = SimpleRouter(trailing_slash=False, use_regex_path=False)
router.register("calls", calls.CallViewSet, "api-call")
router.register("channels", calls.ChannelViewSet, "api-channel")
router.register("faults", faults.FaultViewSet, "api-fault")
router.register("teams", TeamViewSet, "api-team")
router.register("users", PersonViewSet, "api-user")

urlpatterns = [
    path("calls/erase", calls.EraseCallerView.as_view(), name="api-erase-caller"),
    *router.urls,
    path("causes", causes.CausesView.as_view()),
    path("prompts/<slug:version>", causes.PromptView.as_view()),
    path("reviews", faults.ReviewsView.as_view()),
    path("precision", faults.PrecisionView.as_view()),
    path("agents", faults.AgentsView.as_view()),
]
# These also answer without /api/v1.
qa_patterns: list[URLPattern | URLResolver] = [
    path("", include("qa.api.urls")),
    path("", include(team.qa_patterns)),
    path("cohorts/<int:pk>/compare/causes", CompareCausesView.as_view()),
    path("results/<int:pk>", results.ResultView.as_view()),
    path("results/<int:pk>/wer-corrections", results.CorrectionsView.as_view()),
    path("results/<int:pk>/answers/<int:question_id>", results.AnswerView.as_view()),
    path("results/<int:pk>/submit", results.SubmitView.as_view()),
    path("results/<int:pk>/reopen", results.ReopenView.as_view()),
    path("results/<int:pk>/retry", results.RetryView.as_view()),
]
