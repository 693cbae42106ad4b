from django.urls import path

from calls.views import audio, erase, history, scorecard, upload

urlpatterns = [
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
]
