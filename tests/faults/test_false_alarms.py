import json

from benchmarks.false_alarms import main, part_of


def test_warnings_are_counted_by_code_and_part(tmp_path, monkeypatch, capsys):
    asked = [{"role": "agent", "text": "What is your postcode?"}, {"role": "customer", "text": "It is 90210."}]
    names = [f"call-{number}" for number in range(10)]
    rows = (json.dumps({"id": name, "call": {"language": "en", "turns": asked * 2}}) for name in names)
    (tmp_path / "set.jsonl").write_text("\n".join(rows))
    (tmp_path / "broken.json").write_text("{")
    unread = [name for name in names if part_of(name) == "unread"]
    monkeypatch.setattr("sys.argv", ["false_alarms", str(tmp_path), "--part", "unread"])
    main()
    out, errors = capsys.readouterr()
    assert 0 < len(unread) < len(names)
    assert f"| REPETITION | {len(unread)} | 100.0 |" in out
    assert "broken.json" in errors
