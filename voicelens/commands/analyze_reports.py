"""What `voicelens analyze` writes for people and for CI servers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import shorten
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from faults.detectors import fault_label, fault_name
from voicelens.commands.analyze_cohort import result_lines, why_no_verdict
from voicelens.commands.analyze_explain import explanation_lines

# A terminal would obey these, and XML cannot hold them.
CONTROL_CHARACTERS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
QUOTE_WIDTH = 100
METRICS = {
    "latencyP50": "latency p50 {:.1f} s",
    "latencyP95": "p95 {:.1f} s",
    "agentTalkTime": "agent talk {:.0f} s",
    "customerTalkTime": "customer talk {:.0f} s",
    "silenceTime": "silence {:.0f} s",
    "interruptions": "interruptions {}",
}
WAITS = {"queueTime": "queue {:.0f} s", "holdTime": "hold {:.0f} s", "transfers": "transfers {}"}  # shown unless 0


@dataclass(frozen=True)
class Outcome:
    scorecard: dict[str, Any]  # or the file and its error
    failures: Sequence[str] = ()
    unchecked: Sequence[str] = ()  # what the gate names and could not be evaluated

    @property
    def error(self) -> str:
        """Why the file could not be read, or the judge gave no answer."""
        return self.scorecard.get("error") or self.scorecard.get("result", {}).get("judge_error") or ""

    @property
    def skipped(self) -> str:
        """Why the call neither passed nor failed."""
        result = self.scorecard.get("result")
        return why_no_verdict(result) if result else self.scorecard["unscoredReason"] or ""


def readable(outcome: Outcome) -> str:
    return "".join(inert(line.replace("\n", " ")) + "\n" for line in _lines(outcome))


def junit(outcomes: Sequence[Outcome]) -> bytes:
    suites = Element("testsuites")
    suite = SubElement(suites, "testsuite", name="voicelens", tests=str(len(outcomes)))
    for outcome in outcomes:
        case = SubElement(suite, "testcase", classname="voicelens", name=inert(outcome.scorecard["file"]))
        if outcome.error:
            SubElement(case, "error", message=inert(outcome.error))
        elif outcome.failures:
            SubElement(case, "failure", message=inert(" ".join(outcome.failures))).text = readable(outcome)
        elif outcome.skipped:
            SubElement(case, "skipped", message=inert(outcome.skipped))
        else:
            SubElement(case, "system-out").text = readable(outcome)
    for total, tag in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(total, str(len(suite.findall(f"testcase/{tag}"))))
    indent(suites)
    return bytes(tostring(suites, encoding="utf-8", xml_declaration=True))


def _lines(outcome: Outcome) -> Iterator[str]:
    card = outcome.scorecard
    if "error" in card:
        yield f"{card['file']}: could not be read. {card['error']}"
        return
    scored = card["healthScore"] is not None
    yield f"{card['file']}: " + (f"health {card['healthScore']}" if scored else f"not scored. {card['unscoredReason']}")
    yield from _summary(card)
    for fault in card["faults"]:
        yield from _fault(fault, card["turns"])
    if "explanation" in card:
        yield from explanation_lines(card["explanation"])
    if "result" in card:
        yield from result_lines(card["result"])
    if footer := _footer(outcome):
        yield from ("", *footer)


def _summary(card: dict[str, Any]) -> Iterator[str]:
    facts = [card["language"], _clock(card["duration"]), _count(len(card["turns"]), "turn")]
    facts += [_count(len(card["faults"]), "fault"), card["branch"] and f"branch {card['branch']}"]
    yield "  " + ", ".join(filter(None, facts))
    metrics = card["metrics"] or {}
    measured = [text.format(metrics[name]) for name, text in METRICS.items() if metrics.get(name) is not None]
    measured += [text.format(metrics[name]) for name, text in WAITS.items() if metrics.get(name)]
    if measured:
        yield "  " + ", ".join(measured)


def _footer(outcome: Outcome) -> list[str]:
    card, codes = outcome.scorecard, defaultdict(list)
    for item in card["notEvaluated"] if card["healthScore"] is not None else ():
        codes[item["reason"]].append(fault_label(item["code"]))
    footer = [f"  Not evaluated ({reason}): {', '.join(names)}" for reason, names in codes.items()]
    footer += [f"  Note: {note}" for note in (*card["notes"], *outcome.unchecked)]
    return footer + [f"  FAILED: {failure}" for failure in outcome.failures]


def _fault(fault: dict[str, Any], turns: list[dict[str, Any]]) -> Iterator[str]:
    yield ""
    name = f"{fault_name(fault['code'])} ({fault['code']})"
    yield f"  {_clock(fault['time']):>7}  {fault['severity']:<7}  {name}  {fault['message']}"
    for evidence in fault["evidence"]:
        speaker = "" if evidence["turnIndex"] is None else f"{turns[evidence['turnIndex']]['role']}: "
        said = shorten(evidence["text"], QUOTE_WIDTH, placeholder="…")
        yield f"{_clock(evidence['start']):>18}  {speaker}{said}"


def _clock(seconds: float | None) -> str:
    return "" if seconds is None else f"{int(seconds // 60)}:{int(seconds % 60):02}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def inert(text: str) -> str:
    return CONTROL_CHARACTERS.sub(" ", text)
