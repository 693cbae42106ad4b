"""Processor seconds a call, and memory, of the standard built-in judge beside the small one, in one run.

FOLDER holds conversations/*.jsonl and calls/harper-valley/*.json.
"""

import os
import resource
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.judge_cases import own, read_calls, scripted
from calls.conversation import Conversation
from qa.judges import Question
from qa.judges.builtin import BuiltInJudge
from qa.judges.choice import INSTRUCT, READER
from qa.judges.instruct.passages import PASSAGE_TOKENS
from qa.judges.local.decoder import SHARED, TOKENS_AT_ONCE, Cache
from qa.judges.local.encoders import meaning

CALLS = ("harper-valley-0091a706bc604188", "taskmaster-en-2534066a")
FEW = ("Did the agent greet the caller?", "Did the agent quote a price?", "Did the caller complain?")
MANY = 20
SECONDS_A_DAY = 24 * 60 * 60


def loaded(model: str, questions: Sequence[Question]) -> BuiltInJudge:
    """A worker pays once for loading a model, and the small judge once for each new question."""
    os.environ["VOICELENS_JUDGE_MODEL"] = model
    judge = BuiltInJudge()
    if model == READER:
        judge.judge(scripted(["C: Hello."]), questions)
    else:
        judge.model()
    return judge


def seconds(judge: BuiltInJudge, conversation: Conversation, questions: Sequence[Question]) -> float:
    started = time.process_time()
    judge.judge(conversation, questions)
    return time.process_time() - started


def peak_gigabytes(judge: BuiltInJudge) -> float:
    """With a full passage. Its cache is filled with a constant, which takes the same room as reading one."""
    meaning("The same worker loads this model for other work.")
    decoder = judge.model().decoder
    empty, tokens = decoder.empty(), list(range(TOKENS_AT_ONCE))
    heads, _, size = empty.layers[0][0].shape
    shape = (heads, PASSAGE_TOKENS, size)
    layers = [(np.ones(shape, np.float16), np.ones(shape, np.float16)) for _ in empty.layers]
    cache = Cache(layers, np.full(PASSAGE_TOKENS, SHARED))
    decoder.read(cache, tokens)
    decoder.logits(decoder.endings(cache, [tokens]))
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--calls", nargs="+", default=CALLS, metavar="ID")
    args = parser.parse_args()
    calls, tuning = read_calls([args.folder]), own("tuning")
    texts = [*tuning["agent"], *tuning["customer"]][:MANY]
    few, many = ([Question(text, text) for text in asked] for asked in (FEW, texts))
    standard = loaded(INSTRUCT, [])
    print(f"peak memory of the standard judge: {peak_gigabytes(standard):.2f} GB")
    small = loaded(READER, [*few, *many])
    print("resolved, score, summary and questions, in processor seconds")
    for name in args.calls:
        words = sum(len(turn.text.split()) for turn in calls[name].turns)
        for questions in (few, many):
            new, old = (seconds(judge, calls[name], questions) for judge in (standard, small))
            print(
                f"  {words} words, {len(questions):2} questions: standard {new:.1f}, small {old:.1f}, "
                f"ratio {new / old:.2f}; {SECONDS_A_DAY / new:.0f} calls a day",
                flush=True,
            )


if __name__ == "__main__":
    main()
