"""A criterion for each rule in an agent's prompt: a rule criterion where one fits, else a question whose yes passes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from textwrap import shorten
from typing import Any, NamedTuple

from qa.evaluation.cohort_file import item_as_written
from qa.evaluation.items import MAX_NAME_CHARACTERS, MAX_PHRASE_CHARACTERS, ItemSpec
from qa.judges import MAX_QUESTION_CHARACTERS
from qa.proposals.english import in_third_person
from qa.proposals.rules import Rule, rule_in
from qa.proposals.statements import QUOTED, Statement, statements, without_quotes

MAX_PROMPT_CHARACTERS = 100_000
FEWEST_WORDS_BESIDE_A_VARIABLE = 3
LONGEST_LIST = 6

_SPEAKING = re.compile(
    r"(?:say|state|stating|open|start|begin|greet|answer|end|close|finish|tell|read|announce|introduce|mention|disclose"
    r"|inform|respond|reply|sign|conclude|include|use|using|utter)",
)
_SPEAKING_ELSEWHERE = re.compile(r"(?i)\b(?:di|digas|sag\w*|dire|dici|deme\w*|söyle\w*|تقل|قل)\b")
_NOT_WORD_FOR_WORD = re.compile(
    r"\b(?:e\.g|for example|for instance|something like|similar|along the lines|when|if|unless|without|before|until"
    r"|more than|too often|tool|function)\b"
)
_EXAMPLES = re.compile(r"\b(?:like|such as|not|never)\b|\(")
_INSTEAD = re.compile(r"\b(?:instead of|rather than)\b|, (?:not|never)\b")
_REMEDY = re.compile(r"(?:[,—]| -| but) (?:instead|say|use|using|saying)\b")
_VARIABLE = re.compile(r"\{+[^{}]*\}+|\[[^\[\]]*\]|<[^<>]*>")
_WORD_NAMED = re.compile(r"(?:saying|using) the (?:word|phrase|term)s? ([\w' ,-]+)")
_TOOL = re.compile(
    r"(?:call|use|invoke|run|trigger) (?:the )?(?:tool |function )?"
    r"(?:[`'\"]?([A-Za-z]\w{0,60}(?:_|[a-z][A-Z])\w{1,60})|[`'\"](\w{1,60})[`'\"] (?:tool|function))"
)


class Proposal(NamedTuple):
    reason: str  # the prompt's sentence, or what a ready criterion is for
    criterion: ItemSpec

    def as_json(self) -> dict[str, Any]:
        return {"reason": self.reason, "criterion": item_as_written(self.criterion)}


def propose(prompt: str) -> list[Proposal]:
    """In the prompt's order. A rule that is given twice is proposed once."""
    found: dict[ItemSpec, Proposal] = {}
    for statement in _with_their_lists(list(statements(prompt))):
        if rule := rule_in(statement):
            criterion = replace(_criterion(rule), applies_when=_fitted(rule.applies_when))
            if not criterion.problems(criterion.kind):
                name = _name(rule, statement.text)
                found.setdefault(criterion, Proposal(statement.text, replace(criterion, name=name)))
    return list(found.values())


def _with_their_lists(found: Sequence[Statement]) -> Iterator[Statement]:
    """ "Collect these:" is one rule together with the items after it, where those are no rules themselves."""
    for at, statement in enumerate(found):
        if statement.text.endswith(":") and rule_in(statement._replace(text=statement.text[:-1])):
            following = found[at + 1 : at + 1 + LONGEST_LIST]
            items = [item.text for item in takewhile(lambda item: item.is_item and not rule_in(item), following)]
            yield statement._replace(text=f"{statement.text} {'; '.join(items)}".strip())
        else:
            yield statement


def _name(rule: Rule, sentence: str) -> str:
    words = sentence if rule.verbatim else f"avoid {rule.action}" if rule.forbidden else rule.action
    name = shorten(words, MAX_NAME_CHARACTERS, placeholder="…")
    return name[0].upper() + name[1:]


def _criterion(rule: Rule) -> ItemSpec:
    if forbidden := _forbidden_phrases(rule):
        return ItemSpec("", "phrase_absent", phrase="\n".join(forbidden)[:MAX_PHRASE_CHARACTERS])
    if required := _required_phrases(rule):
        return ItemSpec("", "phrase_said", phrase="\n".join(required)[:MAX_PHRASE_CHARACTERS])
    if not rule.forbidden and (tool := _TOOL.match(rule.action)):
        return ItemSpec("", "tool_called", tool=tool[1] or tool[2])
    return ItemSpec("", question=_fitted(_question(rule)))


def _question(rule: Rule) -> str:
    if rule.verbatim:
        return f"Did the agent avoid breaking this rule: {rule.action}?"
    action = in_third_person(rule.action)
    if rule.forbidden:
        return f"Did the agent avoid {action}?"
    return f"Was the agent {action[3:]}?" if action.startswith("be ") else f"Did the agent {action}?"


def _fitted(question: str) -> str:
    return shorten(question, MAX_QUESTION_CHARACTERS, placeholder="…?")


def _is_about_wording(rule: Rule) -> bool:
    own_words = without_quotes(rule.action)
    speaks = _SPEAKING_ELSEWHERE.search(own_words) if rule.verbatim else _SPEAKING.match(own_words)
    return bool(speaks) and not _NOT_WORD_FOR_WORD.search(
        own_words.replace("before ending", "").replace("before hang", "")
    )


def _forbidden_phrases(rule: Rule) -> list[str]:
    if not _is_about_wording(rule):
        return []
    own_words = without_quotes(rule.action)
    if not rule.forbidden:
        instead = _INSTEAD.search(own_words)
        return _phrases(rule.action[instead.end() :]) if instead else []
    if named := _WORD_NAMED.fullmatch(own_words):
        return [word for word in re.split(r",? (?:or|and) |, ", named[1]) if word]
    remedy = _REMEDY.search(own_words)
    return _phrases(rule.action[: remedy.start()] if remedy else rule.action)


def _required_phrases(rule: Rule) -> list[str]:
    """Several count only as alternatives, since any one of them passes."""
    own_words = without_quotes(rule.action)
    if rule.forbidden or not _is_about_wording(rule) or _EXAMPLES.search(own_words):
        return []
    phrases = _phrases(rule.action)
    return phrases if len(phrases) == 1 or "¤ or ¤" in own_words.replace(",", "") else []


def _phrases(text: str) -> list[str]:
    """Each quotation or, of one with variables, its longest stretch without any."""
    found = []
    for quote in QUOTED.finditer(text):
        stretches = _VARIABLE.split(quote[0][1:-1])
        longest = max(stretches, key=len).strip(" ,.!?")
        if len(stretches) == 1 or len(longest.split()) >= FEWEST_WORDS_BESIDE_A_VARIABLE:
            found.append(longest)
    return found
