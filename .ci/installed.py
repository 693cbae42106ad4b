"""Installs the last commit outside the checkout, from a wheel and from a git URL, and uses each install."""

import json
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from benchmarks.drills import material
from benchmarks.drills.install import Install
from benchmarks.drills.report import Report
from benchmarks.drills.servers import wait_for

CHECKOUT = Path(__file__).resolve().parents[1]
SHIPPED = ("voicelens", "workflows", "qa", "faults", "calls", "rubrics", "core", "templates")
TRANSCRIPT = {"turns": [{"role": "agent", "text": "How can I help you?", "start": 0, "end": 2}]}


def main() -> None:
    report = Report()
    with tempfile.TemporaryDirectory(prefix="voicelens-installed-") as scratch:
        folder = Path(scratch)
        clone, environment = folder / "clone", folder / "venv"
        subprocess.run(["git", "clone", "--quiet", CHECKOUT, clone], check=True)
        venv.create(environment, with_pip=True)
        pip = [str(environment / "bin" / "pip"), "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, clone], check=True)
        for source, target in (("wheel", next(folder.glob("*.whl"))), ("git", f"git+{clone.as_uri()}")):
            print(f"From {source}", flush=True)
            # The lock only constrains, so a dependency that pyproject.toml does not declare is missed.
            subprocess.run([*pip, "install", "--no-compile", "-c", clone / "requirements.txt", target], check=True)
            report.expect("files left out", left_out(clone, next(environment.glob("lib/*/site-packages"))), [])
            with Install(folder / source, [str(environment / "bin" / "voicelens")]) as install:
                analyze(install, report)
                serve(install, report)
            subprocess.run([*pip, "uninstall", "--yes", "voicelens"], check=True)
    sys.exit(report.failed)


def left_out(clone: Path, packages: Path) -> list[str]:
    names = subprocess.check_output(["git", "ls-files", *SHIPPED], cwd=clone, text=True).splitlines()
    return [name for name in names if not (packages / re.sub("^templates", "voicelens/templates", name)).exists()]


def analyze(install: Install, report: Report) -> None:
    (install.folder / "call.json").write_text(json.dumps(TRANSCRIPT))
    (install.folder / "call.ogg").write_bytes(material.clip(0, 12))
    result = install.run("analyze", "--json", "call.json", "call.ogg")
    turns = [len(json.loads(line).get("turns", ())) for line in result.stdout.splitlines()]
    passed = result.returncode == 0 and len(turns) == 2 and all(turns)
    report.check("turns that `analyze` found in a transcript and a recording", turns if passed else result, passed)


def serve(install: Install, report: Report) -> None:
    install.serve(VOICELENS_JUDGE_WORKERS="0")
    browser, api = install.browser(), install.api(install.run("apikey", "check").stdout.strip())
    pk = api.post("/api/v1/calls", files={"file": ("call.ogg", material.clip(0, 12))}).raise_for_status().json()["id"]
    wait_for(lambda: api.get(f"/api/v1/calls/{pk}").json()["status"] in ("done", "failed"), "a scorecard")
    call = api.get(f"/api/v1/calls/{pk}").json()
    report.expect("a recording sent to `serve`", call["error"] or call["status"], "done")
    pages = {path: browser.get(path) for path in ("/calls", f"/calls/{pk}", "/status", "/admin/", "/api/v1/docs")}
    static = {path for page in pages.values() for path in re.findall(r'"(/static/[^"]+)"', page.text)}
    answers = pages | {path: browser.get(path) for path in static}
    broken = [path for path, answer in answers.items() if answer.status_code != 200]
    report.check(f"broken, of {len(pages)} pages and {len(static)} static files", broken, bool(static) and not broken)


if __name__ == "__main__":
    main()
