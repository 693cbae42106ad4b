from django.urls import path
from rest_framework.routers import SimpleRouter

from workflows.authoring.api import jobs, rubrics

router = SimpleRouter(trailing_slash=False, use_regex_path=False)
router.register("rubrics", rubrics.RubricViewSet, "api-rubric")
router.register("backtests", jobs.BacktestViewSet, "api-backtest")
router.register("regrades", jobs.RegradeViewSet, "api-regrade")

urlpatterns = [*router.urls, path("try-phrase", jobs.TryPhraseView.as_view())]
