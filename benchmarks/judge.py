"""How often the built-in judge answers, how often it is right, and what it costs, beside Flan-T5 asked once.

FOLDER holds judge/questions.jsonl, conversations/*.jsonl and calls/harper-valley/*.json.
"""

import json
import random
import resource
import sqlite3
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any

import numpy as np
import yaml
from scipy.optimize import minimize
from tqdm import tqdm

from calls.conversation import Conversation, Role, Turn
from qa.judges import Question, fit_threshold
from qa.judges.answering import answer, hypothesis_for
from qa.judges.builtin import BuiltInJudge
from qa.judges.coordination import split_coordination
from qa.judges.hypothesis_scoring import YES_NO_PROMPT, Features, HypothesisScorer, format_transcript
from qa.judges.segments import speech_segments
from qa.judges.temporal_order import parse_temporal_order

OWN_QUESTIONS = Path(__file__).with_name("questions")
PENALTY = 1.0  # on the squares of the weights
MARKS, DRAWS = 8, 20
TIMED_CALLS = 4
TIMED_QUESTIONS = ("Did the agent greet the caller?", "Did the agent quote a price?", "Did the caller complain?")


@dataclass(frozen=True, eq=False)
class Case:
    kind: str
    conversation: Conversation
    question: str
    truth: bool


def read_cases(data: Path) -> dict[str, list[Case]]:
    """The public questions, and each of the project's own sets."""

    def records(path: Path) -> list[dict[str, Any]]:
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    found = {record["id"]: record for path in data.glob("conversations/*.jsonl") for record in records(path)}
    for path in data.glob("calls/harper-valley/*.json"):
        found[f"harper-valley-{path.stem}"] = json.loads(path.read_text(encoding="utf-8"))
    calls = {
        name: Conversation(tuple(Turn(Role(turn["role"]), turn["text"]) for turn in record["turns"]))
        for name, record in found.items()
    }
    public = [
        Case(record["kind"], calls[record["conversation"]], record["question"], record["answer"])
        for record in records(data / "judge" / "questions.jsonl")
    ]
    return {"public": public} | {
        path.stem: [
            Case(kind, calls[name], question, truth)
            for kind, questions in yaml.safe_load(path.read_text(encoding="utf-8")).items()
            for question, labels in questions.items()
            for truth, names in labels.items()
            for name in names
        ]
        for path in sorted(OWN_QUESTIONS.glob("*.yaml"))
    }


def remember_readings(judge: BuiltInJudge, file: str) -> None:
    """So that trying other weights costs no second run of a model, and a run that was stopped can go on."""
    store = sqlite3.connect(file, isolation_level=None)
    store.executescript("PRAGMA synchronous = OFF; CREATE TABLE IF NOT EXISTS readings (asked PRIMARY KEY, reply)")

    def remembered(name: str, read: Callable[..., Any], *texts: object) -> Any:
        asked = json.dumps([judge.name, name, *texts])
        if found := store.execute("SELECT reply FROM readings WHERE asked = ?", [asked]).fetchone():
            return json.loads(found[0])
        reply = read(*texts)
        store.execute("REPLACE INTO readings VALUES (?, ?)", [asked, json.dumps(reply)])
        return reply

    scorer = judge.scorer()
    for model, name in ((scorer.entailment, "margin"), (scorer.reader, "margin"), (scorer.reader, "likelihoods")):
        setattr(model, name, partial(remembered, name, getattr(model, name)))


def features_of(scorer: HypothesisScorer, cases: Sequence[Case]) -> list[tuple[str, Features, bool]]:
    """Of each simple claim: its kind, what the models make of it, and whether it holds."""
    rows = []
    for case in tqdm(cases, leave=False, disable=None):
        hypothesis = hypothesis_for(scorer.reader, case.question)
        if hypothesis is None or parse_temporal_order(hypothesis) or split_coordination(hypothesis.question):
            continue
        if features := scorer.score(speech_segments(case.conversation), hypothesis).features:
            rows.append((case.kind, features, case.truth != hypothesis.negated))
    return rows


def fit(rows: Sequence[tuple[str, Features, bool]]) -> Features:
    towards_truth = np.array([np.array(features) * (1 if holds else -1) for _, features, holds in rows])

    def loss(coefficients: np.ndarray) -> float:
        return float(np.logaddexp(0, -towards_truth @ coefficients).sum() + PENALTY * coefficients @ coefficients / 2)

    return Features(*minimize(loss, np.zeros(len(Features._fields))).x.round(2).tolist())


def judged(scorer: HypothesisScorer, case: Case, threshold: float | None = None) -> bool | None:
    value = answer(
        scorer, speech_segments(case.conversation), Question("asked", case.question, threshold=threshold)
    ).value
    return None if value is None else bool(value)


def asked_once(scorer: HypothesisScorer, case: Case) -> bool:
    customer = "caller" if "caller" in case.question else "customer"
    return (
        scorer.reader.margin(
            f"{format_transcript(speech_segments(case.conversation), customer)}\n\n{YES_NO_PROMPT} {case.question}"
        )
        > 0
    )


def figures(answers: Sequence[tuple[Case, bool | None]]) -> str:
    given = [(case.truth, said) for case, said in answers if said is not None]
    sides = [[said == truth for truth, said in given if truth is side] for side in (True, False)]
    accuracy = f"{mean(map(mean, sides)):.3f}" if all(sides) else "unknown"
    share, wrong = len(given) / max(len(answers), 1), sum(truth != said for truth, said in given)
    return f"answers {len(given):3} of {len(answers):3} ({share:4.0%}), {wrong:2} wrong, balanced accuracy {accuracy}"


def report(title: str, cases: Sequence[Case], judge: Callable[[Case], bool | None], *, by_kind: bool = True) -> None:
    answers = [(case, judge(case)) for case in tqdm(cases, leave=False, disable=None)]
    print(f"{title}\n  {'all':22}{figures(answers)}")
    for kind in sorted({case.kind for case in cases}) if by_kind else ():
        print(f"  {kind:22}{figures([item for item in answers if item[0].kind == kind])}")


def after_marks(scorer: HypothesisScorer, cases: Sequence[Case]) -> None:
    """Some of a question's true answers stand in for reviewers' marks, and its other calls are judged."""
    draws, untuned, tuned = random.Random(0), [], []
    for text in sorted({case.question for case in cases}):
        asked = [case for case in cases if case.question == text]
        if len(asked) <= MARKS:
            continue
        margins = {
            case: answer(scorer, speech_segments(case.conversation), Question("asked", text)).margin or 0.0
            for case in asked
        }
        for _ in range(DRAWS):
            draws.shuffle(asked)
            threshold = fit_threshold((margins[case], case.truth) for case in asked[:MARKS])
            untuned += [(case, judged(scorer, case)) for case in asked[MARKS:]]
            tuned += [(case, judged(scorer, case, threshold)) for case in asked[MARKS:]]
    print(f"public, over {DRAWS} draws\n  {'no labels':22}{figures(untuned)}\n  {f'{MARKS} marks':22}{figures(tuned)}")


def accuracy(scorer: HypothesisScorer, sets: dict[str, list[Case]]) -> None:
    public, unseen = sets["public"], sets["unseen"]
    rows = features_of(scorer, [*public, *sets["tuning"]])
    print(f"weights fitted on the public and tuning questions: {fit(rows)}\nweights in use: {scorer.coefficients}")
    without = {
        kind: replace(scorer, coefficients=fit([row for row in rows if row[0] != kind]))
        for kind in {case.kind for case in public}
    }
    report("public, each kind by weights fitted without it", public, lambda case: judged(without[case.kind], case))
    report("public, by the weights in use", public, lambda case: judged(scorer, case), by_kind=False)
    report("public, baseline: Flan-T5 asked once", public, lambda case: asked_once(scorer, case), by_kind=False)
    after_marks(scorer, public)
    report("unseen, by the weights in use", unseen, lambda case: judged(scorer, case))
    report("unseen, baseline: Flan-T5 asked once", unseen, lambda case: asked_once(scorer, case), by_kind=False)


def cost(judge: BuiltInJudge, cases: Sequence[Case]) -> None:
    calls = [case.conversation for case in cases[:: max(1, len(cases) // TIMED_CALLS)]][:TIMED_CALLS]
    questions = [Question(text, text) for text in TIMED_QUESTIONS]
    judge.judge(cases[-1].conversation, questions)  # a worker pays for loading, and for reading a question, once
    words = median(sum(len(turn.text.split()) for turn in conversation.turns) for conversation in calls)
    print(f"seconds a call, over {len(calls)} calls of a median {words:.0f} words")
    works: dict[str, Callable[[Conversation], object]] = {
        "resolved, score and summary": lambda conversation: judge.judge(conversation, []),
        f"{len(questions)} questions": lambda conversation: judge.ask(conversation, questions),
        "baseline: Flan-T5 asked them once": lambda conversation: [
            asked_once(judge.scorer(), Case("", conversation, text, True)) for text in TIMED_QUESTIONS
        ],
    }
    for name, work in works.items():
        started = time.perf_counter()
        for conversation in calls:
            work(conversation)
        print(f"  {name:36}{(time.perf_counter() - started) / len(calls):.1f}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9:.1f} GB")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cost", action="store_true", help="measure time and memory instead of accuracy")
    parser.add_argument("--readings", default=":memory:", metavar="FILE", help="keep the models' raw scores here")
    args = parser.parse_args()
    if not (args.folder / "judge").is_dir():
        sys.exit(f"The questions are not in {args.folder / 'judge'}.")
    judge, sets = BuiltInJudge(), read_cases(args.folder)
    print(judge.name)
    if args.cost:
        cost(judge, sets["public"])
    else:
        remember_readings(judge, args.readings)
        accuracy(judge.scorer(), sets)


if __name__ == "__main__":
    main()
