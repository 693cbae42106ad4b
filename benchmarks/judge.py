"""How often the standard built-in judge answers, and how often it is right.

Each FOLDER may hold conversations/*.jsonl, calls/harper-valley/*.json, judge/questions.jsonl and judge/ratings.jsonl.
A question whose call is in none of them is left out, and counted.
"""

import shelve
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Mapping, MutableMapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Any

from scipy.stats import mannwhitneyu, spearmanr
from tqdm import tqdm

from benchmarks.judge_cases import Case, figures, outside_cases, own, own_cases, read_calls
from calls.conversation import Conversation
from qa.judges import Abstention, Kind, Question
from qa.judges.builtin import BuiltInJudge
from qa.judges.instruct.assessment import OUTCOME, Assessment

TRANSLATED = ("es", "it", "ar", "tr")
WORDS_A_QUESTION = 80  # "public-short" has the public calls with no more, which take a fifth of the time
RESOLVED = "resolved"  # stands for a question


def read_sets(folders: Sequence[Path], calls: Mapping[str, Conversation]) -> dict[str, list[Case]]:
    public, outcomes = outside_cases(folders, "questions"), own("resolved")
    asked = Counter(case.call for case in public)
    words = {name: sum(len(turn.text.split()) for turn in calls[name].turns) for name in asked}

    def resolved(kind: str, suffix: str = "") -> list[Case]:
        labels = outcomes[kind].items()
        return [Case(kind + suffix, name + suffix, RESOLVED, truth) for truth, names in labels for name in names]

    return {
        "tuning": own_cases("tuning"),
        "unseen": own_cases("unseen"),
        "public": public,
        "public-short": [case for case in public if words[case.call] <= WORDS_A_QUESTION * asked[case.call]],
        "conditions": own_cases("conditions"),
        "de": own_cases("german"),
        **{language: own_cases("translated", f"-{language}") for language in TRANSLATED},
        "resolved": resolved("unseen"),
        "resolved-tuning": [
            case for kind in outcomes if kind not in ("unseen", "translated") for case in resolved(kind)
        ],
        "resolved-translated": [case for language in TRANSLATED for case in resolved("translated", f"-{language}")],
        "scales": [replace(case, kind=Kind.SCALE) for case in outside_cases(folders, "ratings")],
    }


def judged(calls: Mapping[str, Conversation], cases: Sequence[Case], kept: MutableMapping[str, Any]) -> list[Any]:
    """Each case's answer, or its `resolved` and `score`. The judge is given even a language that it declines."""
    judge = BuiltInJudge()
    keys = {case: f"{judge.name}|{case.call}|{case.question}" for case in cases}
    for name in tqdm(dict.fromkeys(case.call for case in cases if keys[case] not in kept), leave=False, disable=None):
        owed = [case for case in cases if case.call == name and keys[case] not in kept]
        questions = [
            Question(keys[case], case.question, Kind.SCALE if case.kind is Kind.SCALE else Kind.YES_NO)
            for case in owed
            if case.question != RESOLVED
        ]
        outcomes = [keys[case] for case in owed if case.question == RESOLVED]
        assessment = Assessment(judge.model(), calls[name], questions, OUTCOME if outcomes else ())
        kept.update({question.key: assessment.answer(question) for question in questions})
        kept.update({key: (assessment.resolved(), assessment.score()) for key in outcomes})
    return [kept[keys[case]] for case in cases]


def report(cases: Sequence[Case], answers: Sequence[Any]) -> None:
    truths = [case.truth for case in cases]
    if cases[0].kind is Kind.SCALE:
        marks = [answer.value for answer in answers]
        error = mean(abs(mark - truth) for mark, truth in zip(marks, truths, strict=True))
        print(f"  {len(marks)} marks: Spearman {spearmanr(marks, truths).statistic:.2f}, mean error {error:.2f}")
        return
    if None in truths:
        said = ["not applicable" if each.abstention is Abstention.NOT_APPLICABLE else each.value for each in answers]
        for (truth, value), count in Counter(zip(truths, said, strict=True)).items():
            print(f"  {'not applicable' if truth is None else truth}, answered {value}: {count}")
        return
    values = [answer[0] if cases[0].question == RESOLVED else answer.value for answer in answers]
    for kind in ("all", *sorted({case.kind for case in cases})):
        pairs = [(case.truth, value) for case, value in zip(cases, values, strict=True) if kind in ("all", case.kind)]
        print(f"  {kind:30}{figures(pairs)}")
    if cases[0].question == RESOLVED:
        good, bad = (
            [each[1] for each, truth in zip(answers, truths, strict=True) if truth is side] for side in (True, False)
        )
        area = mannwhitneyu(good, bad).statistic / len(good) / len(bad)
        print(f"  score: mean {mean(good):.0f} where resolved, {mean(bad):.0f} where not; AUC {area:.2f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--sets", nargs="+", metavar="NAME", help="such as unseen, de or resolved (default: all)")
    parser.add_argument("--answers", metavar="FILE", help="keep the answers here, so that a stopped run can go on")
    args = parser.parse_args()
    calls = read_calls(args.folders)
    sets = read_sets(args.folders, calls)
    if unknown := set(args.sets or ()) - set(sets):
        parser.error(f"There is no set {min(unknown)}. The sets are {', '.join(sets)}.")
    print(BuiltInJudge().name)
    with shelve.open(args.answers) if args.answers else nullcontext(dict[str, Any]()) as kept:
        for name in args.sets or sets:
            cases = [case for case in sets[name] if case.call in calls]
            print(f"{name}: {len(cases)} questions, and {len(sets[name]) - len(cases)} whose calls are missing")
            if cases:
                report(cases, judged(calls, cases, kept))


if __name__ == "__main__":
    main()
