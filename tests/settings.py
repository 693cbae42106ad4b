import atexit
import os
import shutil
import tempfile

os.environ["VOICELENS_DATA"] = tempfile.mkdtemp(prefix="voicelens-tests-")
os.environ.setdefault("VOICELENS_THREADS", "1")  # the tests run on a process a core already
os.environ.setdefault("VOICELENS_READ_FEELING", "false")  # tests/qa/test_feelings.py turns it on
atexit.register(shutil.rmtree, os.environ["VOICELENS_DATA"], ignore_errors=True)

from voicelens.settings import *  # noqa: F403
from voicelens.settings import DATA_DIR, DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or every test client would index all static files anew

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # On disk, so that a live server's threads lock as they do in production.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "tests.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
