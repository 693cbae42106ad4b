from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from workflows.api.urls import qa_patterns
from workflows.pages.guide import home

handler500 = "voicelens.ops.outages.server_error"

api: list[URLPattern | URLResolver] = [
    path("", include("workflows.api.urls")),
    path("", include("workflows.authoring.api")),
    path("qa/", include(qa_patterns)),
    path("schema", SpectacularAPIView.as_view(), name="schema"),
    path("docs", SpectacularSwaggerSplitView.as_view(template_name="api_docs.html"), name="api-docs"),
]

urlpatterns = [
    path("", home, name="home"),
    path("", include("core.accounts.urls")),
    path("", include("workflows.pages.urls")),
    path("", include("qa.urls")),
    path("", include("workflows.team.urls")),
    path("", include("workflows.intake.urls")),
    path("", include("workflows.exports.urls")),
    path("", include("workflows.feedback.urls")),
    path("", include("voicelens.ops.urls")),
    path("qa/", include((qa_patterns, "unversioned"))),
    path("api/v1/", include(api)),
    path("admin/", admin.site.urls),
]
