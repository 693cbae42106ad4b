"""How long grading a call takes, and how that grows with the number of turns and with the length of one turn.

Run as `python -m benchmarks.grading`. A call is the labelled conversations of one language end to end, with word times,
confidences and a rubric of ten phrases. One long turn is graded as the agent's and as the customer's, and masked. The
baseline only cuts the same text into words.
"""

import argparse
import random
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from statistics import mean, median

from benchmarks.labelled import EXAMPLES, SECONDS_A_WORD, USUAL_GAP, read_examples, unpunctuated
from calls.conversation import Conversation, LineReading, Role, ToolCall, Turn, Word
from faults.grading import grade
from rubrics.language import SUPPORTED, reading
from rubrics.spec import Phrase, RubricSpec
from workflows.privacy.placeholders import mask
from workflows.privacy.sensitive import Kind

REQUIRED = ("this call may be recorded", "date of birth", "anything else", "terms and conditions", "my name is")
FORBIDDEN = ("I guarantee", "you will definitely be approved", "calm down", "that is not my problem", "risk free")
RUBRIC = RubricSpec(
    required=tuple(Phrase((text,)) for text in REQUIRED), forbidden=tuple(Phrase((text,)) for text in FORBIDDEN)
)
WORD = re.compile(r"\w+")
INSTRUCTIONS = "You book visits for Oak Dental. We open at 9 am on weekdays. A check-up costs $60."
TOOL_CALLS = (ToolCall("book_visit", arguments={"date": "2026-05-07", "card": "4539"}, result={"id": 7}, after_turn=2),)
LONG_TURN_WORDS = 97_000
LOOP = (
    "Hello? Are you there? No, I said Thursday, not Tuesday. I guarantee it. What is your name? And my savings account?"
)


def long_call(pool: list[Conversation], size: int, chance: random.Random) -> Conversation:
    turns: list[Turn] = []
    clock = 0.0
    while len(turns) < size:
        for turn in chance.choice(pool).turns:
            start = clock + (chance.uniform(8, 30) if chance.random() < 0.05 else USUAL_GAP)
            words = tuple(
                Word(text, start + at * SECONDS_A_WORD, start + (at + 1) * SECONDS_A_WORD, chance.uniform(0.45, 1))
                for at, text in enumerate(turn.text.split())
            )
            clock = start + len(words) * SECONDS_A_WORD
            turns.append(replace(turn, start=start, end=clock, words=words))
    line = (LineReading("noise", 0, 10, 9.0),)
    return Conversation(tuple(turns[:size]), pool[0].language, line=line, speaker_confidence=0.1)


def milliseconds(work: Callable[[], object]) -> float:
    """CPU time, with nothing remembered of any turn read before."""
    reading.tokens.cache_clear()
    reading.read.cache_clear()
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def cut_into_words(conversation: Conversation) -> list[list[str]]:
    return [WORD.findall(turn.text.lower()) for turn in conversation.turns]


def timed(work: Callable[[Conversation], object], conversations: list[Conversation]) -> tuple[float, float, float]:
    """The medians of a tenth of a call, of the whole call, and of their ratio: the same turns, at the same moment."""
    rows = []
    for conversation in conversations:
        tenths = (
            replace(conversation, turns=conversation.turns[at : at + 100])
            for at in range(0, len(conversation.turns), 100)
        )
        short = mean(milliseconds(partial(work, tenth)) for tenth in tenths)
        long = milliseconds(partial(work, conversation))
        rows.append((short, long, long / short))
    short, long, growth = map(median, zip(*rows, strict=True))
    return short, long, growth


def long_turns(pool: list[Conversation], size: int) -> dict[str, Conversation]:
    """Calls whose middle turn, the agent's, has this many words."""
    chance = random.Random(1)
    sentences = [turn.text for conversation in pool for turn in conversation.turns]
    chance.shuffle(sentences)
    prose, spoken_digits = (
        " ".join(sentences).split(),
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
    )

    def around(words: list[str]) -> Conversation:
        text = " ".join(islice(cycle(words), size))
        before, after = "My card number is 4539, and it is for Tuesday.", "No, Thursday. Hello?"
        turns = (Turn(Role.CUSTOMER, before), Turn(Role.AGENT, text), Turn(Role.CUSTOMER, after))
        return Conversation(turns, instructions=INSTRUCTIONS, tool_calls=TOOL_CALLS, tool_calls_known=True)

    return {
        "sentences": around(prose),
        "sentences, unpunctuated": unpunctuated(around(prose)),
        "words in random order": around(chance.choices(prose, k=size)),
        "one passage, repeated": around(LOOP.split()),
        "one passage, unpunctuated": unpunctuated(around(LOOP.split())),
        "digits": around(chance.choices("0123456789", k=size)),
        "digits as words": around(chance.choices(spoken_digits, k=size)),
    }


def long_turn_table(pool: list[Conversation]) -> Iterator[str]:
    works: dict[str, Callable[[Conversation], object]] = {
        "the agent's": partial(grade, rubric=RUBRIC),
        "the customer's": lambda conversation: grade(conversation.with_roles_swapped(), RUBRIC),
        "masking": lambda conversation: mask(conversation, set(Kind)),
        "baseline": cut_into_words,
    }
    yield f"| one turn of {LONG_TURN_WORDS:,} words (growth from a tenth) | {' | '.join(works)} |"
    yield "|---" * (len(works) + 1) + "|"
    tenths = long_turns(pool, LONG_TURN_WORDS // 10)
    for kind, whole in long_turns(pool, LONG_TURN_WORDS).items():
        cells = []
        for work in works.values():
            work(tenths[kind])  # indexes the lists
            # Tenths on both sides of the whole, so that a change in the machine's speed falls on both alike.
            order = (*[tenths[kind]] * 5, whole, *[tenths[kind]] * 5)
            times = [milliseconds(partial(work, replace(conversation))) for conversation in order]
            long, short = times.pop(5), mean(times)
            cells.append(f"{long:,.0f} ms ({long / short:.0f}×)")
        yield f"| {kind} | {' | '.join(cells)} |"


def many_turns_table(examples: list[Conversation], count: int) -> Iterator[str]:
    yield "| language | first call | 100 turns | 1,000 turns | growth | baseline, 100 turns | its growth |"
    yield "|---" * 7 + "|"
    for code in SUPPORTED:
        pool, chance = [conversation for conversation in examples if conversation.language == code], random.Random(1)
        if not pool:
            continue
        first = milliseconds(partial(grade, long_call(pool, 100, chance), RUBRIC))
        grade(long_call(pool, 1000, chance), RUBRIC)  # a worker that has been running has met most words
        conversations = [long_call(pool, 1000, chance) for _ in range(count)]
        short, long, growth = timed(partial(grade, rubric=RUBRIC), conversations)
        cut, _, cut_growth = timed(cut_into_words, conversations)
        yield (
            f"| {code} | {first:.0f} ms | {short:.0f} ms | {long:.0f} ms | {growth:.1f}× "
            f"| {cut:.2f} ms | {cut_growth:.1f}× |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=5, help="of 1,000 turns, each also cut in ten")
    count = parser.parse_args().calls
    examples = [example.call for example in read_examples(EXAMPLES / "tuning")]
    print(*many_turns_table(examples, count), "", sep="\n", flush=True)
    for row in long_turn_table([conversation for conversation in examples if conversation.language == "en"]):
        print(row, flush=True)


if __name__ == "__main__":
    main()
