"""Tags that tell a speech synthesiser how to speak. It acts on them and does not say them, so they are no speech."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from calls.conversation import Word
from calls.formats.draft import Line

# SSML, and the tags of LiveKit, Cartesia, Vapi, xAI and Gemini.
BETWEEN_WORDS = (
    r"speak|break|p|s|par|seq|media|audio|mark|bookmark|voice|flush|expression|sound|emotion|speed|volume|silence"
    r"|(?:(?:short|long)[ -])?pause|breath|inhale|exhale|sigh|laugh|chuckle|giggle|gasp|(?:amazon|mstts|google):[\w-]+"
)
AROUND_WORDS = r"expr|prosody|emphasis|say-as|phoneme|sub|lang|w|token|spell|whisper|soft|loud|slow|fast"
# How a line is to be spoken, in the square brackets of ElevenLabs, Inworld and Fish Audio, or in Pipecat's << >>.
DELIVERY = (
    r"(?:very\s)?(?:happy|sad|angry|excited|calm|warm|neutral|friendly|cheerful|curious|surprised|sympathetic|empathetic"
    r"|apologetic|reassuring|confident|professional|serious|thoughtful|enthusiastic|concerned|patient(?=ly)|polite"
    r"|gentle|gently|happily|soft|slow|fast|quiet|whisper(?:s|ing)?|chuckles?|giggles?|exhales?|inhales?)(?:ly)?"
    r"(?:\stone)?|(?:short|long)[ -](?:pause|break)|break|pause"
)
# A model's own markup that reached the synthesiser is a fault, and stays to be found.
LEAKED = r"(?!tool|function|invoke|parameter|think)"
ATTRIBUTES = r"""(?:\s+[\w:-]+\s*=\s*(?:\\?"[^"<>]*"|'[^'<>]*'|“[^”<>]*”|[^\s"'<>]+))"""
TAG = re.compile(
    rf"""<sub\s+alias=["'](?P<alias>[^"'<>]*)["']\s*>[^<>]*</sub>
    | (?P<joins></?(?:{AROUND_WORDS})(?:\s[^<>]{{0,500}})?(?<!/)>|\^\^)
    | <<(?:{DELIVERY})>> | <<[a-z ]{{1,30}}:(?P<span>[^<>]*)>> | \[\[[a-z][a-z\d -]{{0,30}}\]\]
    | (?<!<)</?(?:{BETWEEN_WORDS}|{AROUND_WORDS})(?:\s*/|{ATTRIBUTES}+\s*/?|\s*)>
    | <{LEAKED}[a-z][\w:-]*{ATTRIBUTES}*\s*/> | <\?xml[^<>]*> | <\d{{2,5}}>
    | <(?:break|expr|prosody|emotion|say-as|phoneme)\b[^<>]*$  # cut off by an interruption
    | (?-i:\[(?:{DELIVERY})\])(?!\()""",
    re.VERBOSE | re.IGNORECASE,
)
CLOSING = re.compile(rf"</({LEAKED}[A-Za-z][\w:-]{{0,30}})>")
ESCAPED = re.compile(rf"&lt;(/?(?:{BETWEEN_WORDS}|{AROUND_WORDS})\b[^<>]{{0,200}}?)&gt;")
SIGNS = re.compile(r"[<\[^]")


def without_tags(line: Line) -> Line:
    if ESCAPED.search(line.text):
        line = replace(line, text=ESCAPED.sub(lambda tag: html.unescape(tag[0]), line.text))
    tags = list(_tags(line.text)) if SIGNS.search(line.text) else []
    if not tags:
        return line
    pieces, at = [], 0
    for start, end, spoken in tags:
        pieces += [line.text[at:start], spoken]
        at = end
    text = " ".join(html.unescape("".join([*pieces, line.text[at:]])).split())
    return replace(line, text=re.sub(r" (?=[.,!?;:](?: |$))", "", text), words=_words(line.words))


def _tags(text: str) -> Iterator[tuple[int, int, str]]:
    """Each tag's place, and what is heard there. Any name that is opened and closed is a tag, as a voice's is."""
    paired = "|".join(sorted(set(map(re.escape, CLOSING.findall(text))))[:20])
    pattern = re.compile(rf"{TAG.pattern}|</?(?:{paired}){ATTRIBUTES}*\s*>", TAG.flags) if paired else TAG
    for tag in pattern.finditer(text):
        inside_a_word = tag["joins"] and not (tag[0].startswith("</") and text[tag.end() : tag.end() + 1] == "<")
        yield tag.start(), tag.end(), tag["alias"] or tag["span"] or ("" if inside_a_word else " ")


def _words(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """A platform that times words cuts a tag up at its spaces."""
    text = " ".join(word.text for word in words)
    letters = list(text)
    for start, end, spoken in _tags(text):
        letters[start:end] = [spoken, *[""] * (end - start - 1)]
    starts = accumulate((len(word.text) + 1 for word in words), initial=0)
    left = ("".join(letters[at : at + len(word.text)]).strip() for word, at in zip(words, starts, strict=False))
    return tuple(replace(word, text=said) for word, said in zip(words, left, strict=True) if said)
