"""librosa is slow and large to load, and numba needs somewhere to write. Each test runs a fresh Python."""

import json
import os
import subprocess
import sys
from pathlib import Path

from calls.model_folder import model_folder
from tests.calls.audio.spoken import SAMPLES

ROOT = Path(__file__).parents[3]
REPORT = "\nimport sys; print('loaded:', sorted({'librosa', 'numba'} & set(sys.modules)))"


def run(code, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=ROOT, env=inherited | variables, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done


def test_analysing_sound_loads_librosa():
    assert "loaded: ['librosa', 'numba']" in run("import calls.audio.line" + REPORT).stdout


def test_analysing_a_transcript_does_not(tmp_path):
    path = tmp_path / "call.json"
    path.write_text(json.dumps({"turns": [{"role": "agent", "text": "Hello.", "start": 0, "end": 1}]}))
    code = f"import sys; from voicelens.cli import main; sys.argv[1:] = ['analyze', {str(path)!r}]\n"
    output = run(code + "try: main()\nexcept SystemExit as stop: assert not stop.code" + REPORT).stdout
    assert "call.json" in output
    assert "loaded: []" in output


def test_a_web_process_that_takes_a_recording_does_not(tmp_path):
    code = f"""
import django; django.setup()
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.test import Client
call_command("migrate", verbosity=0)
client = Client(HTTP_HOST="localhost")
client.force_login(get_user_model().objects.create_superuser("rita"))
made = client.post("/api/v1/calls", {{"file": open({str(SAMPLES / "mono-hum.ogg")!r}, "rb")}})
assert made.status_code in (201, 202), made.content
assert client.get(f"/calls/{{made.json()['id']}}").status_code == 200
"""
    install = {
        "DJANGO_SETTINGS_MODULE": "voicelens.settings",
        "VOICELENS_DATA": str(tmp_path),
        "DATABASE_URL": f"sqlite:///{tmp_path}/web.sqlite3",
    }
    assert "loaded: []" in run(code + REPORT, **install).stdout


SAVED_IN = "from calls.audio.dsp import librosa; import numba; print(numba.config.CACHE_DIR)"


def test_compiled_code_is_kept_beside_the_models_and_found_again():
    run(SAVED_IN)
    output = run(SAVED_IN, NUMBA_DEBUG_CACHE="1").stdout
    assert f"data loaded from '{model_folder() / 'numba'}" in output
    assert "data saved" not in output


def test_models_that_are_read_only_cost_only_the_cache(tmp_path):
    (tmp_path / "file").touch()  # not even root can make a folder in a file
    (tmp_path / "scratch").mkdir()
    places = {"VOICELENS_MODELS": str(tmp_path / "file" / "models"), "TMPDIR": str(tmp_path / "scratch")}
    done = run(SAVED_IN, **places)
    assert done.stdout.startswith(places["TMPDIR"])
    assert "Set NUMBA_CACHE_DIR" in done.stderr
    assert not list((tmp_path / "scratch").iterdir())
