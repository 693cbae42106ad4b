"""The ready criteria, as the built-in judge answers them: `python -m benchmarks.ready_criteria [tuning|held_out]`."""

import sys
from collections import Counter
from pathlib import Path

import yaml

from calls.conversation import Conversation, Role, Turn
from faults.grading import grade
from qa.evaluation.questions import answer_for, condition_questions, main_question
from qa.evaluation.readings import wording_for
from qa.evaluation.weighing import status_of
from qa.judges.builtin import BuiltInJudge
from qa.proposals.ready import READY
from rubrics.spec import RubricSpec

EXAMPLES = Path(__file__).parent / "examples" / "ready_criteria.yaml"


def status(judge: BuiltInJudge, conversation: Conversation, key: str) -> str:
    item = READY[key].criterion
    answers = judge.ask(conversation, condition_questions(key, item))
    if all(answer.value is not False for answer in answers.values()):  # an unmet condition settles it
        answers |= judge.ask(conversation, [main_question(key, item)])
    answer = answer_for(key, answers)
    return status_of(None if answer.value is None else bool(answer.value), answer.abstention or "")


def main(part: str = "held_out") -> None:
    judge, tally = BuiltInJudge(), Counter[tuple[str, str]]()
    for name, example in yaml.safe_load(EXAMPLES.read_text())[part].items():
        turns = (Turn(Role.AGENT if line[0] == "A" else Role.CUSTOMER, line[3:]) for line in example["turns"])
        conversation = Conversation(tuple(turns))
        unscored = grade(conversation, RubricSpec()).unscored_reason
        for key in (key for key, ready in READY.items() if wording_for(ready.criterion, unscored)):
            truth, found = "broken" if key in example.get("fails", ()) else "kept", status(judge, conversation, key)
            tally[truth, found] += 1
            print(f"{name:<30} {key:<10} {truth:<7} {found}", flush=True)
    for (truth, found), count in sorted(tally.items()):
        print(f"{truth} and {found}: {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
