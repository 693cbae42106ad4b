from django.urls import path
from rest_framework.routers import SimpleRouter

from workflows.team.api import assignments as assignments_api
from workflows.team.api import calibrations as calibrations_api
from workflows.team.api import reports as reports_api
from workflows.team.views import assignments, calibrations, reports

_SHEET = "cohorts/<int:cohort_id>/calls/<int:pk>"

urlpatterns = [
    path("assignments", assignments.mine, name="assignments"),
    path("assignments/all", assignments.everyones, name="all-assignments"),
    path("assignments/change", assignments.change, name="change-assignments"),
    path("assignments/rules", assignments.rules, name="assignment-rules"),
    path("assignments/rules/new", assignments.rule, name="new-assignment-rule"),
    path("assignments/rules/<int:pk>", assignments.rule, name="assignment-rule"),
    path("assignments/rules/<int:pk>/draw", assignments.draw_now, name="draw-assignments"),
    path("assignments/rules/<int:pk>/delete", assignments.delete_rule, name="delete-assignment-rule"),
    path(f"{_SHEET}/assign", assignments.assign, name="assign"),
    path(f"{_SHEET}/calibration", calibrations.start, name="start-calibration"),
    path("calibrations", calibrations.session_list, name="calibrations"),
    path("calibrations/<int:pk>", calibrations.detail, name="calibration"),
    path("calibrations/<int:pk>/score", calibrations.score, name="score-calibration"),
    path("calibrations/<int:pk>/close", calibrations.close, name="close-calibration"),
    path("calibrations/<int:pk>/settle", calibrations.settle, name="settle-calibration"),
    path("calibrations/<int:pk>/delete", calibrations.delete, name="delete-calibration"),
    path("reports", reports.table, name="reports"),
    path("reports/weekly", reports.weekly, name="weekly-report"),
    path("reports/mails", reports.mails, name="weekly-mails"),
    path("reports/mails/<int:pk>/send", reports.send_mail, name="send-weekly-mail"),
    path("reports/mails/<int:pk>/delete", reports.delete_mail, name="delete-weekly-mail"),
]

router = SimpleRouter(trailing_slash=False, use_regex_path=False)
router.register("assignment-rules", assignments_api.RuleViewSet, "api-assignment-rule")
router.register("assignments", assignments_api.AssignmentViewSet, "api-assignment")
router.register("calibrations", calibrations_api.SessionViewSet, "api-calibration")
router.register("weekly-mails", reports_api.MailViewSet, "api-weekly-mail")

qa_patterns = [
    *router.urls,
    path("reviewers", assignments_api.ReviewersView.as_view()),
    path("cohorts/<int:pk>/report", reports_api.TableView.as_view()),
    path("cohorts/<int:pk>/report/export", reports_api.TableExportView.as_view(), name="export-report"),
    path("cohorts/<int:pk>/report/weekly", reports_api.WeeklyView.as_view()),
]
