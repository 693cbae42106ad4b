from django.urls import path
from rest_framework.routers import SimpleRouter

from qa.api import alerts, authoring, cohorts, versions

router = SimpleRouter(trailing_slash=False, use_regex_path=False)
router.register("cohorts", cohorts.CohortViewSet, "api-cohort")
router.register("alerts", alerts.AlertRuleViewSet, "api-alert")

urlpatterns = [
    *router.urls,
    path("cohorts/<int:pk>/overview", cohorts.OverviewView.as_view()),
    path("cohorts/<int:pk>/results", cohorts.ResultsView.as_view()),
    path("cohorts/<int:pk>/calibrate", cohorts.CalibrateView.as_view()),
    path("cohorts/<int:pk>/score", cohorts.ScoreView.as_view()),
    path("cohorts/<int:pk>/agreement", cohorts.AgreementView.as_view()),
    path("cohorts/<int:pk>/compare", cohorts.CompareView.as_view()),
    path("cohorts/<int:pk>/export", cohorts.ExportView.as_view(), name="export-results"),
    path("cohorts/<int:pk>/file", authoring.CohortFileView.as_view(), name="export-cohort"),
    path("cohorts/<int:pk>/versions", versions.VersionsView.as_view()),
    path("cohorts/<int:pk>/spreadsheet", authoring.FormSpreadsheetView.as_view(), name="export-form"),
    path("criteria/import", authoring.ImportedCriteriaView.as_view()),
    path("criteria/ready", authoring.ReadyCriteriaView.as_view()),
    path("criteria/propose", authoring.ProposedCriteriaView.as_view()),
    path("incidents", alerts.IncidentsView.as_view()),
]
