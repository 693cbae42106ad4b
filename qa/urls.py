from django.urls import path

from qa.views import alerts, cohorts, versions

urlpatterns = [
    path("cohorts", cohorts.cohort_list, name="cohorts"),
    path("cohorts/<int:pk>", cohorts.overview_tab, name="cohort"),
    path("cohorts/<int:pk>/calls", cohorts.calls_tab, name="cohort-calls"),
    path("cohorts/<int:pk>/compare", cohorts.compare_tab, name="cohort-compare"),
    path("cohorts/<int:pk>/versions", versions.versions, name="cohort-versions"),
    path("cohorts/<int:pk>/progress", cohorts.progress_strip, name="cohort-progress"),
    path("cohorts/<int:pk>/retry", cohorts.retry, name="cohort-retry"),
    path("cohorts/<int:pk>/calibrate", cohorts.calibrate, name="cohort-calibrate"),
    path("alerts", alerts.incidents, name="incidents"),
]
