"""Apps, pages and the API."""

from pathlib import Path

from calls.limits import MAX_TRANSCRIPT_BYTES
from voicelens.settings.environment import env

_PACKAGE = Path(__file__).resolve().parents[1]

DEBUG = env.bool("VOICELENS_DEBUG", False)
ROOT_URLCONF = "voicelens.urls"
WSGI_APPLICATION = "voicelens.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TIME_ZONE = env.str("VOICELENS_TIME_ZONE", "Australia/Sydney")
TIME_ZONE_IS_SET = bool(env.str("VOICELENS_TIME_ZONE", ""))  # else see core/time_zone.py
USE_TZ = True
USE_I18N = False
FORMAT_MODULE_PATH = "voicelens.settings.formats"

INSTALLED_APPS = [
    "voicelens",
    "workflows",
    "core.accounts",
    "workflows.intake",
    "voicelens.ops",
    "workflows.privacy",
    "workflows.feedback",
    "qa",
    "faults",
    "workflows.authoring",
    "calls",
    "rubrics",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "csp",
    "django_filters",
    "django_htmx",
    "django_q",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]
# The first of them imports from `voicelens`, and a released migration is never edited.
MIGRATION_MODULES = {"intake": "voicelens.intake_migrations"}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside the package; a checkout keeps them at its top.
        "DIRS": [_PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "core.accounts.access.privileges",
            ],
            "libraries": {"team": "workflows.team.tags"},
            "builtins": ["django.templatetags.static", "workflows.pages.tags", "workflows.pages.fault_tags"],
        },
    }
]

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # served from the installed packages, so there is no collectstatic step

DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_TRANSCRIPT_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000  # a rubric's phrases and a call's corrections are each one form

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "core.accounts.keys.KeyAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["core.accounts.access.HasPrivilege"],
    "DEFAULT_THROTTLE_CLASSES": ["core.accounts.throttling.PerCaller"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["core.api.JSONParser"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "core.api.Pages",
    "DEFAULT_METADATA_CLASS": None,  # OPTIONS is not answered: the OpenAPI schema describes every route
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "voicelens.api.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "VoiceLens",
    "DESCRIPTION": "Quality assurance for phone calls. Send an API key as `Authorization: Bearer KEY`.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "PREPROCESSING_HOOKS": ["voicelens.api.versioned_routes"],
    "ENUM_NAME_OVERRIDES": {
        "FaultCodeEnum": "rubrics.spec.FAULT_CODES",
        "VerdictEnum": "faults.models.Verdict",
        "WeekdayEnum": "qa.models.assignments.WEEKDAY_CHOICES",
    },
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_PERMISSIONS": ["core.accounts.access.HasPrivilege"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}
