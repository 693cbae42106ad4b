"""The database, file storage, queue, mail and logs."""

from typing import Any

from voicelens.ops import telemetry
from voicelens.settings.environment import DATA_DIR, env


def _database(url: str) -> dict[str, Any]:
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "voicelens.sqlite3")}
    database: dict[str, Any] = env.db_url_config(url) if url else sqlite
    if database.get("ENGINE") == sqlite["ENGINE"]:
        pragmas = "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON; PRAGMA mmap_size=2000000000"
        pragmas += "; PRAGMA journal_size_limit=4000000"  # or the end of a log that once grew keeps erased text
        return {**database, "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 60, "init_command": pragmas}}
    if database.get("ENGINE") != "django.db.backends.postgresql":
        raise SystemExit("DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME, or be left unset for SQLite.")
    # A kept connection is tested before each request or task, and one to a host that vanished is given up in a minute.
    options = {"connect_timeout": 5, "keepalives_idle": 30, "tcp_user_timeout": 60_000, **database.get("OPTIONS", {})}
    return {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True, **database, "OPTIONS": options}


def _bucket(name: str) -> dict[str, Any]:
    access_key, secret_key = env.str("VOICELENS_S3_ACCESS_KEY", ""), env.str("VOICELENS_S3_SECRET_KEY", "")
    if not (access_key and secret_key):
        raise SystemExit("VOICELENS_S3_BUCKET needs VOICELENS_S3_ACCESS_KEY and VOICELENS_S3_SECRET_KEY.")
    options = {
        "bucket_name": name,
        "access_key": access_key,
        "secret_key": secret_key,
        "endpoint_url": env.str("VOICELENS_S3_ENDPOINT", "") or None,
        "region_name": env.str("VOICELENS_S3_REGION", "") or "us-east-1",
    }
    return {"BACKEND": "voicelens.ops.bucket.Bucket", "OPTIONS": options}


DATABASES = {"default": _database(env.str("DATABASE_URL", ""))}

MEDIA_ROOT = DATA_DIR / "files"
S3_BUCKET = env.str("VOICELENS_S3_BUCKET", "")
STORAGES = {
    "default": _bucket(S3_BUCKET) if S3_BUCKET else {"BACKEND": "voicelens.ops.folder.Folder"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

# A call whose worker has been silent this long is given to another.
STALLED_AFTER_SECONDS = env.int("VOICELENS_STALLED_AFTER_SECONDS", 60)

WORKERS = {
    "quick": env.int("VOICELENS_QUICK_WORKERS", 2),
    "speech": env.int("VOICELENS_SPEECH_WORKERS", 1),
    "judge": env.int("VOICELENS_JUDGE_WORKERS", 1),
}


def _cluster(workers: int, timeout: int) -> dict[str, int]:
    # The ORM broker locks a task from its prefetch on, and a worker can hold three.
    return {"workers": workers, "timeout": timeout, "retry": 4 * timeout, "queue_limit": 1}


# Three clusters, so that neither a long recording nor a judge's backlog holds up a transcript's scorecard.
Q_CLUSTER = {
    "name": "quick",
    "orm": "default",
    "broker_class": "voicelens.ops.broker.Broker",
    "ack_failures": True,
    "max_attempts": 1,
    "save_limit": -1,
    "catch_up": False,
    "recycle": 0,  # never
    "poll": 0.3,
    "log_level": "WARNING",
    **_cluster(WORKERS["quick"], 15 * 60),
    # The supervisor starts one of these for each worker, so that a crash costs no other its long job.
    "ALT_CLUSTERS": {
        "speech": {**_cluster(1, 6 * 3600), "scheduler": False},
        "judge": {**_cluster(1, 2 * 3600), "scheduler": False},
    },
}

globals().update(env.email_url("EMAIL_URL", default="smtp://localhost:25"))
EMAIL_TIMEOUT = 30
DEFAULT_FROM_EMAIL = env.str("VOICELENS_EMAIL_FROM", "voicelens@localhost")

telemetry.switch_off()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"outages": {"()": "voicelens.ops.outages.OneLine"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]}},
    "root": {"handlers": ["stderr"], "level": env.str("VOICELENS_LOG_LEVEL", "WARNING")},
    "loggers": {
        "httpx": {"level": "WARNING"},  # it logs whole addresses, and a recording's address is often its password
        "django.request": {"level": "ERROR"},
        "calls.speech": {"level": "INFO"},  # which model and device a worker took
    },
}
