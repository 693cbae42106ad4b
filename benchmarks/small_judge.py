"""How often the small built-in judge answers, and how often it is right, beside Flan-T5 asked once.

FOLDER holds judge/questions.jsonl, conversations/*.jsonl and calls/harper-valley/*.json.
"""

import json
import os
import random
import sqlite3
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from tqdm import tqdm

from benchmarks.judge_cases import figures as truth_figures
from benchmarks.judge_cases import outside_cases, own_cases, read_calls
from calls.conversation import Conversation
from qa.judges import Question, fit_threshold
from qa.judges.answering import answer, hypothesis_for
from qa.judges.builtin import BuiltInJudge
from qa.judges.choice import READER
from qa.judges.coordination import split_coordination
from qa.judges.hypothesis_scoring import YES_NO_PROMPT, Features, HypothesisScorer, format_transcript
from qa.judges.segments import speech_segments
from qa.judges.temporal_order import parse_temporal_order

PENALTY = 1.0  # on the squares of the weights
MARKS, DRAWS = 8, 20


@dataclass(frozen=True, eq=False)
class Case:
    kind: str
    conversation: Conversation
    question: str
    truth: bool


def read_cases(data: Path) -> dict[str, list[Case]]:
    """The public questions, and each of the project's own English sets."""
    calls = read_calls([data])
    sets = {"public": outside_cases([data], "questions"), "tuning": own_cases("tuning"), "unseen": own_cases("unseen")}
    return {
        name: [Case(case.kind, calls[case.call], case.question, case.truth) for case in cases]
        for name, cases in sets.items()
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
    return truth_figures([(case.truth, said) for case, said in answers])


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


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--readings", default=":memory:", metavar="FILE", help="keep the models' raw scores here")
    args = parser.parse_args()
    if not (args.folder / "judge").is_dir():
        sys.exit(f"The questions are not in {args.folder / 'judge'}.")
    os.environ.setdefault("VOICELENS_JUDGE_MODEL", READER)
    judge, sets = BuiltInJudge(), read_cases(args.folder)
    print(judge.name)
    remember_readings(judge, args.readings)
    accuracy(judge.scorer(), sets)


if __name__ == "__main__":
    main()
