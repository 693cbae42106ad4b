"""Who gets in, and what a browser may do with our pages."""

import secrets
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from filelock import FileLock

from voicelens.settings.environment import DATA_DIR, env


def _kept_secret_key() -> str:
    """Made once per install. Queued jobs are signed with it, so it must not change between starts."""
    path = DATA_DIR / "secret-key"
    with FileLock(DATA_DIR / "secret-key.lock"):
        if not path.exists():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48))
        return path.read_text().strip()


SECRET_KEY = env.str("VOICELENS_SECRET_KEY", "") or _kept_secret_key()
# These only open stored secrets. The data folder's key is an old one once VOICELENS_SECRET_KEY takes its place.
OLD_SECRET_KEYS = env.list("VOICELENS_OLD_SECRET_KEYS", default=[])
if (DATA_DIR / "secret-key").exists():
    OLD_SECRET_KEYS.append(_kept_secret_key())

# Where people reach this install. An https address means that a proxy in front of it ends TLS.
SITE_URL = env.str("VOICELENS_URL", "http://localhost:8000").rstrip("/")
_SITE = urlsplit(SITE_URL)
ALLOWED_HOSTS = [_SITE.hostname, "localhost", "127.0.0.1", "[::1]", *env.list("VOICELENS_HOSTS", default=[])]
if _SITE.scheme == "https":
    CSRF_TRUSTED_ORIGINS = [f"https://{_SITE.netloc}"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

MIDDLEWARE = [
    "voicelens.ops.health.answer_probes",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "voicelens.middleware.never_store_pages",
    "csp.middleware.CSPMiddleware",
    "voicelens.middleware.refuse_oversize",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "core.time_zone.in_chosen_zone",
    "django_htmx.middleware.HtmxMiddleware",
    "voicelens.middleware.LoginRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = "login"
CSRF_FAILURE_VIEW = "core.accounts.signing_in.csrf_failure"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "core.accounts.backends.ConfinementBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = 0.25  # hours
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"

OIDC_RP_CLIENT_ID = env.str("VOICELENS_OIDC_CLIENT_ID", "")
if OIDC_RP_CLIENT_ID:
    # A session names its backend, so this keeps the path that it was released with: see voicelens/compat/moved.toml.
    AUTHENTICATION_BACKENDS += ["voicelens.accounts.sso.Backend"]
    OIDC_RP_CLIENT_SECRET = env.str("VOICELENS_OIDC_CLIENT_SECRET")
    OIDC_OP_AUTHORIZATION_ENDPOINT = env.str("VOICELENS_OIDC_AUTHORIZATION_URL")
    OIDC_OP_TOKEN_ENDPOINT = env.str("VOICELENS_OIDC_TOKEN_URL")
    OIDC_OP_USER_ENDPOINT = env.str("VOICELENS_OIDC_USERINFO_URL")
    OIDC_OP_JWKS_ENDPOINT = env.str("VOICELENS_OIDC_JWKS_URL")
OIDC_RP_SCOPES = env.str("VOICELENS_OIDC_SCOPES", "openid email profile")
OIDC_GROUPS = env.dict("VOICELENS_OIDC_GROUPS", default={})  # the provider's group, or *: ours
OIDC_DOMAINS = [name.strip().lstrip("@").lower() for name in env.list("VOICELENS_OIDC_DOMAINS", default=[])]
OIDC_ISSUER = env.str("VOICELENS_OIDC_ISSUER", "")
OIDC_RP_SIGN_ALGO = "RS256"
OIDC_USE_PKCE = True
OIDC_TIMEOUT = 15
LOGIN_REDIRECT_URL_FAILURE = "/login?refused=1"

API_RATE = env.str("VOICELENS_API_RATE", "6000/minute")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
