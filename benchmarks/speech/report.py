"""A run's figures, as rows of a Markdown table."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

from benchmarks.speech import scoring
from benchmarks.speech.references import Reference
from benchmarks.speech.systems import Run
from calls.conversation import Role

COLUMNS = [
    "system",
    "device",
    "audio s / s",
    "audio s / CPU s",
    "peak MB",
    "WER",
    "numbers exactly right",
    "spellings exactly right",
    "median edge error",
    "one-word turns kept",
    "invented turns",
    "roles right",
    "time outside Whisper",
]
HEADER = f"| {' | '.join(COLUMNS)} |\n|{'---|' * len(COLUMNS)}"
WENT_WRONG = 0.9  # of a mono call's words with the right role


def row(name: str, references: Sequence[Reference], run: Run) -> str:
    audio = sum(reference.duration for reference in references)
    errors = words = invented = 0
    edges: list[float] = []
    kept: list[bool] = []
    numbers: list[bool] = []
    spellings: list[bool] = []
    for reference, hearing in zip(references, run.hearings, strict=True):
        expected, heard = reference.turns, hearing.turns
        if reference.agent_channel is None:  # one channel is one side, whoever the words were given to
            expected, heard = (tuple(replace(turn, role=Role.AGENT) for turn in turns) for turns in (expected, heard))
        wrong, said = scoring.word_errors(expected, heard, reference.language)
        errors, words = errors + wrong, words + said
        numbers += scoring.exactly_right(expected, heard, reference.language, scoring.NUMBER)
        spellings += scoring.exactly_right(expected, heard, reference.language, scoring.SPELLING)
        edges += scoring.edge_errors(expected, heard)
        kept += scoring.one_word_turns_kept(expected, heard, reference.language)
        invented += scoring.invented_turns(expected, heard)
    cells = [
        name,
        run.device,
        f"{audio / run.seconds:.2f}",
        f"{audio / run.cpu_seconds:.2f}",
        f"{run.peak_megabytes:.0f}",
        f"{errors / words:.1%} of {words}",
        _count(numbers),
        _count(spellings),
        f"{median(edges):.2f} s",
        _count(kept),
        str(invented),
        _count([hearing.roles_right for hearing in run.hearings if hearing.roles_right is not None]),
        f"{1 - run.whisper_seconds / run.seconds:.1%}" if run.whisper_seconds else "",
    ]
    return f"| {' | '.join(cells)} |"


def mono_summary(references: Sequence[Reference], run: Run) -> str:
    calls = [
        scoring.words_with_their_role(reference.turns, hearing.turns, reference.language) or [False]
        for reference, hearing in zip(references, run.hearings, strict=True)
    ]
    right_voice = sum(max(sum(words), len(words) - sum(words)) for words in calls) / sum(map(len, calls))
    flagged = [(fmean(words) < WENT_WRONG, heard.uncertain) for words, heard in zip(calls, run.hearings, strict=True)]
    return (
        f"Mono: {right_voice:.1%} of words with the right speaker; "
        f"roles right on {_count([fmean(words) > 0.5 for words in calls])} calls; DIARIZATION_UNCERTAIN on "
        f"{_count([raised for wrong, raised in flagged if wrong]) or 'none'} that went wrong (under {WENT_WRONG:.0%} "
        f"of words with the right role) and {_count([raised for wrong, raised in flagged if not wrong])} others."
    )


def _count(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)} of {len(outcomes)}" if outcomes else ""
