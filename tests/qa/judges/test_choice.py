import pytest

from qa.judges import choice
from qa.judges.builtin import BuiltInJudge

STANDARD = "built-in (SmolLM3-3B)"
SMALL = "built-in (flan-t5-large, deberta-v3-large-zeroshot-v2.0)"  # as results of the first release name it


@pytest.fixture(autouse=True)
def limit(monkeypatch, tmp_path):
    """A container's limit, on a machine with 16 GB."""
    monkeypatch.delenv("VOICELENS_JUDGE_MODEL")
    monkeypatch.setattr(choice, "CONTAINER_LIMITS", [tmp_path / "memory.max"])
    memory = choice.psutil.virtual_memory()._replace(total=16 * 10**9)
    monkeypatch.setattr(choice.psutil, "virtual_memory", lambda: memory)
    return tmp_path / "memory.max"


@pytest.mark.parametrize(("written", "name"), [("max\n", STANDARD), ("8589934592\n", STANDARD), ("4294967296", SMALL)])
def test_little_memory_keeps_the_small_judge(limit, written, name):
    limit.write_text(written)
    assert BuiltInJudge().name == name


@pytest.mark.parametrize(
    ("setting", "model", "name"),
    [
        ("MODEL", "google/flan-t5-large", SMALL),
        ("MODEL", "acme/ours", "built-in (ours, deberta-v3-large-zeroshot-v2.0)"),
        ("ENTAILMENT_MODEL", "acme/ours", "built-in (flan-t5-large, ours)"),
        ("MODEL", "HuggingFaceTB/SmolLM3-3B", STANDARD),
    ],
)
def test_a_model_that_is_named_is_used_whatever_the_memory(monkeypatch, limit, setting, model, name):
    monkeypatch.setenv(f"VOICELENS_JUDGE_{setting}", model)
    assert BuiltInJudge().name == name
    limit.write_text("1000")
    assert BuiltInJudge().name == name


@pytest.mark.parametrize(("kind", "reads_german"), [("smollm3", True), ("t5", False)])
def test_a_folder_says_what_it_holds(monkeypatch, tmp_path, kind, reads_german):
    (tmp_path / "config.json").write_text(f'{{"model_type": "{kind}"}}')
    monkeypatch.setenv("VOICELENS_JUDGE_MODEL", str(tmp_path))
    assert ("de" in BuiltInJudge().languages) is reads_german


def test_an_offline_install_keeps_its_judge_until_the_new_model_is_copied(monkeypatch, tmp_path):
    def copy(model):
        (tmp_path / model).mkdir()
        (tmp_path / model / "tokenizer.json").touch()

    monkeypatch.setenv("VOICELENS_MODELS", str(tmp_path))
    copy("google--flan-t5-large")
    assert BuiltInJudge().name == STANDARD
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert BuiltInJudge().name == SMALL
    copy("HuggingFaceTB--SmolLM3-3B")
    assert BuiltInJudge().name == STANDARD
