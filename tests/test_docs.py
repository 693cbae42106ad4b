import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md"), *(ROOT / "benchmarks").rglob("README.md")]
PYTHON = (ROOT / "docs" / "integrating" / "python.md").read_text()


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_python_names_that_we_offer_exist():
    rows = re.findall(r"^\| `([\w.]+)` \| (.+) \|$", PYTHON, re.MULTILINE)
    offered = [(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)]
    assert offered
    assert [pair for pair in offered if not hasattr(import_module(pair[0]), pair[1])] == []


def test_the_python_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.+?)```", PYTHON, re.DOTALL)[1], {})
    assert int(capsys.readouterr().out) < 100
