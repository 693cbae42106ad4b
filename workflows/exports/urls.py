from django.urls import path

from workflows.exports import views

urlpatterns = [
    path("api/v1/exports/calls", views.Calls.as_view(), name="export-calls"),
    path("api/v1/exports/faults", views.Faults.as_view(), name="export-faults"),
    path("api/v1/exports/evidence", views.Evidence.as_view(), name="export-evidence"),
    path("api/v1/calls/<int:pk>/vcon", views.Vcon.as_view(), name="export-vcon"),
]
