"""Measure SENTIMENT_DROP on the unread part of the rated conversations, with and without the model; or fit it."""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.false_alarms import part_of
from benchmarks.feelings.fitting import fit
from benchmarks.feelings.rated import Rated, read_rated
from faults.detectors import sentiment_drop
from faults.findings import Rules
from faults.sentiment import NEGATIVE, curve
from qa.judges.feeling import with_feelings

UPSET, CALM = 2.5, 1.5  # a turn's rating


def groups(ratings: list[float]) -> Iterator[str]:
    first, *later = ratings
    if sum(rating >= UPSET for rating in ratings) >= 2:
        yield "upset in two turns or more"
    if first < UPSET <= max(later):
        yield "not upset at first, upset later"
    if max(ratings) <= CALM:
        yield "calm throughout"


def table(rated: Iterable[Rated]) -> Iterator[str]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name, conversation, ratings in rated:
        if part_of(name) != "unread" or len(ratings) < 2:
            continue
        for reader, call in (("words", conversation), ("model", with_feelings(conversation))):
            dropped = any(sentiment_drop.detect(call, Rules()))
            arrived = not dropped and any(point.value < NEGATIVE for point in curve(call))
            for group in groups(list(ratings.values())):
                counts[group].update({reader: dropped, f"{reader} arrived": arrived, f"{reader} calls": 1})
    yield "| Customers | Conversations | Drop: word lists | Drop: with the model | Negative from the start |"
    yield "|---" * 5 + "|"
    for group, count in sorted(counts.items(), reverse=True):
        yield f"| {group} | {count['model calls']} | {count['words']} | {count['model']} | {count['model arrived']} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rated", type=Path, help="dprocessed.txt of github.com/Lynx1981/dfrustration")
    parser.add_argument("--fit", nargs="+", type=Path, metavar="FOLDER", help="fit anew, with these ordinary calls")
    options = parser.parse_args()
    try:
        rated = list(read_rated(options.rated))
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if not rated:
        parser.error("There are no rated conversations in that file.")
    if options.fit:
        print(f"Fitted to {fit(rated, options.fit):,} samples.")
    else:
        print(*table(rated), f"\n{time.process_time():.0f} s of CPU time", sep="\n")


if __name__ == "__main__":
    main()
