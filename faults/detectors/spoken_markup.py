"""The agent said something that was never meant to be heard.

That is markdown, JSON, a tool call, a template variable that nobody filled in, or a line of its own instructions. A
synthesiser reads these out or stumbles on them. Not counted: tags for the synthesiser such as `<break>`, the
placeholders that masking leaves, and lines that the instructions tell the agent to say. A warning for each kind.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from calls.conversation import Conversation, Role, Turn
from faults.exclusions import Exclusions
from faults.findings import Evidence, Finding, Need, Rules, Severity, quote
from faults.traits import Traits
from rubrics.language import phrase_list, tokens, word_set

CODE = "SPOKEN_MARKUP"
NEEDS: set[Need] = set()
SETTINGS = ()
TRAITS = Traits("Markup read aloud", once_per_call=True)

TOOL_CALL, JSON, VARIABLE, MARKDOWN, INSTRUCTIONS = "tool call", "JSON", "template variable", "markdown", "instructions"
_SHOWN = {
    TOOL_CALL: "a tool call",
    JSON: "JSON",
    VARIABLE: "a template variable that was not filled in",
    MARKDOWN: "markdown",
    INSTRUCTIONS: "words from its own instructions",
}
# The first kind that a turn holds names it: a tool call is often JSON in a markdown block.
_PATTERNS = {
    TOOL_CALL: r"""
        </?(?:tool|function|invoke|parameter|think)[\w:]{0,20}[ =>] | <\|\w{1,30}\|> | \[/?(?:TOOL_CALLS?|INST)\]
        | \b(?:functions|tools|default_api)\.[a-z]\w*[_A-Z(] | \b(?:tool|function)_(?:call|code|use)s?\b
        | \b[a-z]{1,30}(?:_[a-z]+|[A-Z][a-z]+){1,8}\((?!s\))  # book_table(
        | \b\w{1,40}\((?:\{|\w{1,40}\ ?=)  # book(day=
    """,
    JSON: r"""
        [{\[,]\s{0,20}["'“][\w\ -]{1,40}["'”]\s?:\s?(?:["'“\[{\d-]|true|false|null)
        | \{\s?\w{1,40}:\s[^{}]{1,200}\} | \[object\ Object\]
    """,
    VARIABLE: r"""
        \{\{[^{}]{1,60}\}\} | \$?\{[^\W\d][\w.\ ]{0,40}\} | \{%[^%]{1,60}%\} | %[A-Za-z_]{3,40}% | %\(\w{1,40}\)s
        | <<[^<>]{1,40}>> | \$[a-z]{2,20}_\w{1,30}
        | (?P<blank>[\[<][^\W\d][\w\ '’/-]{1,40}[\]>](?!\())  # [Customer Name], <first_name>
        | \b(?:Hello|Hi|Dear|Thanks|you),?\ (?:undefined|null)\b | \b(?:is|at|on|for)\ (?:undefined|\$?NaN)\b
    """,
    MARKDOWN: r"""
        (?<![*\w])\*\*[^\s*][^*]{0,200}\*\*(?![*\d]) | (?<!\w)__[^\s_][^_]{0,80}__  # bold, but not ****1234
        | ``` | (?<!\w)`[^`\s][^`]{0,80}`(?!\w)  # code
        | (?:^|(?<=\s))\#{2,6}\ [^\W\d] | ^\#\ [^\W\d]  # a heading
        | \[[^\]\n]{1,80}\]\((?:https?:|www\.|/|mailto:|tel:)  # a link
        | \|\ ?:?-{3,} | \|[^|\n]{1,40}\|[^|\n]{1,40}\|  # a table
        | ^\ {0,8}[-*•]\ [^\n]{1,300}\n+\ {0,8}[-*•]\ \S | :\s{1,4}[-*•]\ \S[^\n]{0,200}?\s[-*•]\ \S  # bullets
    """,
}
_MARKUP = {kind: re.compile(pattern, re.VERBOSE | re.MULTILINE) for kind, pattern in _PATTERNS.items()}
# A kind's pattern is slow, so it is tried only on a turn that holds one of these.
_SIGNS = {
    TOOL_CALL: re.compile(r"[<\[_]|\((?<=\w\()|s\.[a-z]"),
    JSON: re.compile(r"[{\[]|[\"'”] ?:"),
    VARIABLE: re.compile(r"[{\[<%_]|undefined|null|NaN"),
    MARKDOWN: re.compile(r"[*_`#\[|•]|- "),
}
_SYNTHESISER_TAG = re.compile(
    r"</?(?:speak|break|prosody|emphasis|say-as|phoneme|sub|voice|lang|audio|mark|spell|expr|emotion|speed|volume"
    r"|flush|[ps]|(?:amazon|mstts|google):[\w-]+)\b[^<>]{0,200}>"
)
_MASKED = re.compile(r"(?i:redact|mask|pii|pci|hidden|removed)|[ _]\d+\W$|^\[[A-Z]+_[A-Z]{1,2}\]$")
_QUOTED = re.compile(r'"[^"\n]*"|“[^”\n]*”|„[^“\n]*“|«[^»\n]*»')
_SPOKEN = {"spoken_symbols": MARKDOWN, "spoken_blanks": VARIABLE, "prompt_leaks": INSTRUCTIONS}
_LEAKED_WORDS = 7
_LONGEST_BLANK = 4  # words
_TURNS_QUOTED = 5


@dataclass
class Markup:
    rule: str  # its kind
    turn: Turn
    text: str
    conversation: Conversation
    is_bracketed: bool = False  # words in brackets, which may be a blank, a masked value or a sound
    source: str = ""  # the line of the instructions

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        held_against = [Evidence(None, None, None, self.source, "instructions")] if self.source else []
        return quote(self.turn), *held_against


def detect(conversation: Conversation, rules: Rules) -> Iterator[Finding]:
    by_kind = defaultdict(list)
    for turn in conversation.turns_of(Role.AGENT):
        if markup := next(EXCLUSIONS.keep(_markup(turn, conversation)), None):
            by_kind[markup.rule].append(markup)
    for kind, found in by_kind.items():
        turns = "" if len(found) == 1 else f", in {len(found)} turns"
        yield Finding(
            CODE,
            Severity.WARNING,
            f"The agent's speech holds {_SHOWN[kind]}{turns}.",
            tuple(dict.fromkeys(item for markup in found[:_TURNS_QUOTED] for item in markup.evidence)),
            time=found[0].turn.start,
            subject=kind,
            value=len(found),
        )


def _markup(turn: Turn, conversation: Conversation) -> Iterator[Markup]:
    for kind, pattern in _MARKUP.items():
        for found in pattern.finditer(turn.text) if _SIGNS[kind].search(turn.text) else ():
            yield Markup(kind, turn, found[0], conversation, is_bracketed=found.lastgroup == "blank")
    if "_" in turn.text:
        names = {tool.name for tool in conversation.tool_calls if "_" in tool.name}
        yield from (Markup(TOOL_CALL, turn, name, conversation) for name in names if name in turn.text)
    yield from _spoken(turn, conversation)


def _spoken(turn: Turn, conversation: Conversation) -> Iterator[Markup]:
    """What shows in the words alone, so in a recording too."""
    code = conversation.language
    said = tokens(turn.text, code)
    if phrase_list(" ".join(_SPOKEN), code).found_in(said):
        kinds = (kind for key, kind in _SPOKEN.items() if phrase_list(key, code).found_in(said))
        yield Markup(next(kinds), turn, turn.text, conversation)
    if conversation.instructions and (directions := _directions(conversation.instructions, code)):
        runs = zip(*(said[at:] for at in range(_LEAKED_WORDS)), strict=False)
        if line := next(filter(None, map(directions.get, runs)), ""):
            yield Markup(INSTRUCTIONS, turn, turn.text, conversation, source=line)


@lru_cache(maxsize=16)
def _directions(instructions: str, code: str) -> dict[tuple[str, ...], str]:
    """Each run of words that directs the agent, with its sentence. Facts, and lines in quotes, are there to be said."""
    sentences = re.split(r"(?<=[.!?؟])\s+|\n", _QUOTED.sub("\n", instructions))
    return {run: sentence.strip()[:300] for sentence in sentences for run in _directing_runs(sentence, code)}


@lru_cache(maxsize=4096)
def _directing_runs(sentence: str, code: str) -> list[tuple[str, ...]]:
    said = tokens(sentence, code)
    return [
        said[at : at + _LEAKED_WORDS]
        for start, end in phrase_list("stage_directions", code).spans(said)
        for at in range(max(0, end - _LEAKED_WORDS), min(start, len(said) - _LEAKED_WORDS) + 1)
    ]


def synthesiser_tag(markup: Markup) -> bool:
    """The synthesiser acts on it and does not say it.

    A: <speak>Your code is <spell>AB12</spell>.</speak>
    """
    return bool(_SYNTHESISER_TAG.fullmatch(markup.text))


def masked_value(markup: Markup) -> bool:
    """Masking put it there, here or on the platform, in place of words that were said.

    A: I have your number as [PHONE_A], and your name as [NAME].
    """
    if not markup.is_bracketed:
        return False
    if _MASKED.search(markup.text):
        return True
    callers = markup.conversation.turns_of(Role.CUSTOMER)
    is_label = markup.text.isupper() and word_set("blank_owners", "en").isdisjoint(_words(markup))
    return is_label or any(markup.text in turn.text for turn in callers)


def not_a_blank(markup: Markup) -> bool:
    """The words in brackets name a sound or a tone of voice, and nothing to be filled in.

    A: [laughs softly] That is a good one.
    """
    if not markup.is_bracketed:
        return False
    words, code = _words(markup), markup.conversation.language
    names, owners = (word_set(key, "en") | word_set(key, code) for key in ("blank_names", "blank_owners"))
    if not 0 < len(words) <= _LONGEST_BLANK:
        return True
    # "[Customer]" and "[nombre del cliente]" are named by their first word, but not "[phone rings]".
    return not (words[-1] in names or (len(words) != 2 and words[0] in names | owners) or set(words) <= names | owners)


def _words(markup: Markup) -> tuple[str, ...]:
    return tokens(re.sub(r"[\W_]+", " ", markup.text), markup.conversation.language)


EXCLUSIONS = Exclusions(CODE, synthesiser_tag, masked_value, not_a_blank)
