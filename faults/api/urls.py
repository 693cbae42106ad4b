from django.urls import path
from rest_framework.routers import SimpleRouter

from faults.api import views

router = SimpleRouter(trailing_slash=False, use_regex_path=False)
router.register("faults", views.FaultViewSet, "api-fault")

urlpatterns = [
    *router.urls,
    path("reviews", views.ReviewsView.as_view()),
    path("precision", views.PrecisionView.as_view()),
    path("agents", views.AgentsView.as_view()),
]
