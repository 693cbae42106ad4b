"""Labelled conversations, read from the scripts that benchmarks/examples/README.md describes."""

import json
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from calls.conversation import Conversation, Role, ToolCall, Turn
from rubrics.language import lexicon
from rubrics.spec import FAULT_CODES

EXAMPLES = Path(__file__).parent / "examples"
CONVERSATION_CODES = FAULT_CODES[:7]
SECONDS_A_WORD = 0.4
USUAL_GAP = 0.8

_ROLES = {"A": Role.AGENT, "C": Role.CUSTOMER}
_LINE = re.compile(r"(?P<speaker>[AC]): (?P<text>.+)|\((?P<pause>\d+(?:\.\d+)?) s\)")
_TOOL = re.compile(r"T: (?P<name>\S+) (?P<arguments>\{.*?\}) -> (?P<result>.+)")


@dataclass(frozen=True)
class Example:
    place: str
    call: Conversation
    faults: frozenset[str]


def read_script(script: str, language: str = "en") -> Conversation:
    """Beside speech, `I: text` is a line of the instructions, `T: name {arguments} -> result` a tool call in JSON,
    and `T: none` says that no tool was called."""
    turns: list[Turn] = []
    clock, gap = 0.0, USUAL_GAP
    lines = [line.strip() for line in script.strip().splitlines()]
    tools = []
    for line in (line for line in lines if not line.startswith("I: ") and line != "T: none"):
        if tool := _TOOL.fullmatch(line):
            arguments, result = json.loads(tool["arguments"]), json.loads(tool["result"])
            tools.append(ToolCall(tool["name"], arguments=arguments, result=result, after_turn=len(turns) - 1))
            continue
        step = _LINE.fullmatch(line)
        if not step:
            raise ValueError(f"A script's line is 'A: words', 'C: words' or '(12 s)', not {line!r}.")
        if step["pause"]:
            gap = float(step["pause"])
            continue
        start = round(clock + gap, 2)
        clock, gap = round(start + SECONDS_A_WORD * len(step["text"].split()), 2), USUAL_GAP
        turns.append(Turn(_ROLES[step["speaker"]], step["text"], start, clock))
    return Conversation(
        tuple(turns),
        language,
        duration=round(clock + gap, 2),
        tool_calls=tuple(tools),
        tool_calls_known="T: none" in lines,
        instructions="\n".join(line[3:] for line in lines if line.startswith("I: ")),
    )


def read_examples(path: Path) -> Iterator[Example]:
    """The examples of one file, or of every file under a folder."""
    for file in sorted(path.rglob("*.yaml")) if path.is_dir() else [path]:
        for at, group in enumerate(yaml.load(file.read_bytes(), yaml.CSafeLoader), 1):
            faults = frozenset(group["faults"])
            if unknown := faults.difference(CONVERSATION_CODES):
                raise ValueError(f"{file.name}, group {at}: {', '.join(sorted(unknown))} is no conversation fault.")
            for number, script in enumerate(group["scripts"], 1):
                yield Example(f"{file.stem} {at}.{number}", read_script(script, group["language"]), faults)


def unpunctuated(call: Conversation) -> Conversation:
    """The call as a recogniser that writes neither capitals nor punctuation gives it."""

    def bare(text: str) -> str:
        if call.language == "tr":
            text = text.replace("İ", "i").replace("I", "ı")
        return " ".join(re.sub(r"[.,;:!?¿¡…\"“”«»()،؛؟—–-]", " ", text.lower()).split())

    return replace(call, turns=tuple(replace(turn, text=bare(turn.text)) for turn in call.turns))


def untimed(call: Conversation) -> Conversation:
    return replace(call, turns=tuple(replace(turn, start=None, end=None) for turn in call.turns), duration=None)


def disfluent(call: Conversation) -> Conversation:
    """The call with fillers and stutters, and half of its longer turns cut in two. Always the same for one call."""
    chance, language = random.Random(call.turns[0].text), lexicon(call.language)
    turns = []
    for turn in call.turns:
        words: list[str] = []
        for word in turn.text.split():
            slip = chance.random()
            stutters = slip > 0.95 and word.isalpha() and not language.numbers.parts(language.fold(word))
            words += [language["fillers"][0], word] if slip < 0.05 else [word, word] if stutters else [word]
        if len(words) < 6 or chance.random() < 0.5 or turn.start is None or turn.end is None:
            turns.append(replace(turn, text=" ".join(words)))
            continue
        cut = chance.randrange(2, len(words) - 1)
        middle = turn.start + (turn.end - turn.start) * cut / len(words)
        turns.append(replace(turn, text=" ".join(words[:cut]), end=middle))
        turns.append(replace(turn, text=" ".join(words[cut:]), start=middle))
    return replace(call, turns=tuple(turns))


FORMS: dict[str, Callable[[Conversation], Conversation]] = {
    "as written": lambda call: call,
    "unpunctuated": unpunctuated,
    "untimed": untimed,
    "disfluent": disfluent,
}
