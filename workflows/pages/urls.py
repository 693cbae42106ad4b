from django.urls import path

from workflows.pages import agents, audio, causes, erase, history, precision, review, scorecard, sheet, upload, verdicts

_SHEET = "cohorts/<int:cohort_id>/calls/<int:pk>"

urlpatterns = [
    path("causes", causes.causes, name="causes"),
    path("prompts/<slug:version>", causes.prompt, name="prompt"),
    path("calls", history.history, name="history"),
    path("calls/erase", erase.erase_caller, name="erase-caller"),
    path("upload", upload.upload, name="upload"),
    path("samples", upload.samples, name="samples"),
    path("calls/<int:pk>", scorecard.scorecard, name="call"),
    path("calls/<int:pk>/audio", audio.audio, name="call-audio"),
    path("calls/<int:pk>/progress", scorecard.progress, name="call-progress"),
    path("calls/<int:pk>/turns/<int:index>", scorecard.turn, name="turn"),
    path("calls/<int:pk>/swap-roles", scorecard.swap_roles, name="swap-roles"),
    path("calls/<int:pk>/branch", scorecard.branch, name="branch"),
    path("calls/<int:pk>/retry", scorecard.retry, name="retry"),
    path("calls/<int:pk>/erase", scorecard.erase, name="erase"),
    path("calls/<int:pk>/faults", verdicts.add, name="add-fault"),
    path("faults/<int:pk>/verdict", verdicts.verdict, name="verdict"),
    path("faults/<int:pk>/remove", verdicts.remove, name="remove-fault"),
    path("review", review.queue, name="review"),
    path("precision", precision.dashboard, name="precision"),
    path("agents", agents.overview, name="agents"),
    path("agents/detail", agents.detail, name="agent"),
    path(_SHEET, sheet.sheet, name="result"),
    path(f"{_SHEET}/news", sheet.news, name="result-news"),
    path(f"{_SHEET}/override", sheet.override, name="result-override"),
    path(f"{_SHEET}/answer", sheet.answer, name="result-answer"),
    path(f"{_SHEET}/correct", sheet.correct, name="result-correct"),
    path(f"{_SHEET}/retry", sheet.retry, name="result-retry"),
]
