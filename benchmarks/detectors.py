"""Precision and recall of the conversation detectors, per code and language, over labelled conversations.

Run as `python -m benchmarks.detectors [FOLDER] [--errors]`. The unit is the call: a code is right where it is both
raised and labelled.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.labelled import CONVERSATION_CODES, EXAMPLES, FORMS, Example, read_examples
from calls.conversation import Conversation
from faults.grading import grade
from rubrics.spec import RubricSpec

RIGHT, FALSE, MISSED = "right", "false", "missed"
Tally = dict[tuple[str, str], Counter[tuple[str, str]]]


def outcomes(conversation: Conversation, labelled: frozenset[str]) -> dict[str, str]:
    """For each code that was raised or labelled, and could be evaluated: right, false or missed."""
    graded = grade(conversation, RubricSpec())
    raised = {finding.code for finding in graded.findings}.intersection(CONVERSATION_CODES)
    labelled -= {item.code for item in graded.not_evaluated}
    return {code: MISSED if code not in raised else RIGHT if code in labelled else FALSE for code in raised | labelled}


def tally(examples: Iterable[Example]) -> Tally:
    """Outcomes per (language, code) and form, with "all" as one more language."""
    counts: Tally = defaultdict(Counter)
    for example in examples:
        for form, recast in FORMS.items():
            for code, outcome in outcomes(recast(example.call), example.faults).items():
                for language in (example.call.language, "all"):
                    counts[language, code][form, outcome] += 1
    return counts


def table(counts: Tally) -> Iterator[str]:
    def share(right: int, wrong: int) -> str:
        return f"{right / (right + wrong):.2f}" if right + wrong else "-"

    yield f"| language | code | labelled | {' | '.join(f'{form}: precision, recall' for form in FORMS)} |"
    yield "|---" * (3 + len(FORMS)) + "|"
    order = sorted(counts, key=lambda key: (key[0] == "all", key[0] != "en", key[0], CONVERSATION_CODES.index(key[1])))
    for language, code in order:
        count = counts[language, code]
        cells = [
            f"{share(count[form, RIGHT], count[form, FALSE])}, {share(count[form, RIGHT], count[form, MISSED])}"
            for form in FORMS
        ]
        labelled = count["as written", RIGHT] + count["as written", MISSED]
        yield f"| {language} | {code} | {labelled} | {' | '.join(cells)} |"


def mistakes(example: Example) -> str:
    """What was graded wrongly, and in which forms; empty if nothing was."""
    forms = defaultdict(list)
    for form, recast in FORMS.items():
        for code, outcome in sorted(outcomes(recast(example.call), example.faults).items()):
            if outcome != RIGHT:
                forms[f"{outcome} {code}"].append(form)
    return "; ".join(f"{error} ({', '.join(where)})" for error, where in forms.items())


def errors(examples: Iterable[Example]) -> Iterator[str]:
    for example in examples:
        if wrong := mistakes(example):
            yield f"{example.place}: {wrong}"
            yield from (f"  {turn.role.name[0]}: {turn.text}" for turn in example.call.turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=EXAMPLES / "tuning", help="a folder, or one file")
    parser.add_argument("--errors", action="store_true", help="also print each conversation that was graded wrongly")
    options = parser.parse_args()
    try:
        examples = list(read_examples(options.folder))
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if options.errors:
        print(*errors(examples), sep="\n", end="\n\n")
    print(f"{len(examples)} conversations, {sum(not example.faults for example in examples)} of them clean\n")
    print(*table(tally(examples)), sep="\n")


if __name__ == "__main__":
    main()
