"""An English yes/no question, put the way that small models read best: positive, and also as a statement."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from calls.conversation import Role

# Given a question and some statements, the one that says what the question asks.
Chooser = Callable[[str, Sequence[str]], str]

LONGEST_SUBJECT_WORDS = 8
AGENT = r"agent|assistant|advis[eo]r|rep|representative|operator|receptionist|bot|ai"
CUSTOMER = r"customer|caller|user|client|patient|guest|member"
AUXILIARY = r"did|does|do|is|are|was|were|has|have|had|can|could|will|would|should|must"


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


PREAMBLE = _pattern(
    r"^(?:is it (?:(?P<false>false|untrue|not true)|true|correct|the case)|check|verify|confirm|ensure|make sure"
    r"|determine|decide)(?: that| whether| if|(?= the (?:agent|caller|customer) )) "
)
INVERTED = _pattern(
    rf"^(?P<lead>.+?[,:] |(?:at|by|during|before|after|in) (?:the|this|any) \w+ )??"
    rf"(?P<verb>{AUXILIARY})(?:n't)? (?P<rest>.+)$"
)
OPEN_QUESTION = _pattern(r"^(?:what|why|how|who|whom|which|where|when)\b")
ENGLISH = _pattern(rf"\b(?:{AUXILIARY}|the|any|given|[a-z]{{3,}}ed)\b")
PLAIN_SUBJECT = _pattern(
    rf"^(?:(?:the |our |this |an? )?(?:{AGENT}|{CUSTOMER}|call|conversation)|there|it|they|he|she|we|anyone|anybody)"
    r"(?= (?!and |or ))"
)
PASSIVE = r"(?:was|is|has been|had been) (?:\w+ed|told|given|sent|put|kept|made|shown|sold|read|left)"
ACTOR = _pattern(rf"(?:^|[,:] )(?:the |our )?(?:(?P<agent>{AGENT})|{CUSTOMER}) (?!(?:{PASSIVE}|and|or|did get)\b)")

# Each turns a statement that something did not happen into one that it did. Failing to understand or to find is an
# event with words of its own, so that stays as it is.
NEGATIONS = [
    (_pattern(rf"\b({AUXILIARY}) (?:not|never)(?: once| ever)?\b"), r"\1"),
    (_pattern(r" (?:never|at no (?:point|time))\b"), ""),
    (_pattern(r"^at no (?:point|time),? "), ""),
    (_pattern(r"\b(did|does|do) (?:fail|forget|neglect|omit) to (?!understand|follow what|hear|find)"), r"\1 "),
    (_pattern(r"\b(?:fail(?:ed|s)|forg(?:ot|ets)|neglect(?:ed|s)) to (?!understand|follow what|hear|find)"), "did "),
    (
        _pattern(r"\b(?:(?:did|does|do) (?:manage to )?)?(?:avoid|refrain|skip)(?:p?ed|s)?(?: from)? (?=\w+ing\b)"),
        "was ",
    ),
    (_pattern(r"\b(?:(?:did|does|do) )?avoid(?:ed|s)? (?!the |a )"), "did use "),
    (_pattern(r"\b(?:was|is) free (?:of|from)\b"), "did contain"),
    (_pattern(r"\b((?:end|finish|close|conclude|leave|left|hang up|hung up)(?:e?d|e?s)?) without\b"), r"\1 after"),
    (_pattern(r"\b((?:end|finish|close|conclude|leave|left)(?:e?d|e?s)? with) no\b"), r"\1 some"),
    (_pattern(r"^(?:nobody|no one)\b"), "someone"),
    (_pattern(r"^(?:no|none of)\b"), "some"),
    (_pattern(r"\b(there (?:was|were|is|are)|give|gave|make|made|offer(?:ed)?|receive[d]?|given) no\b"), r"\1 some"),
]
# Good manners leave no mark on most of a call, but one lapse does. So the judge looks for the lapse.
ANTONYMS = {
    "polite": "rude",
    "courteous": "rude",
    "respectful": "rude",
    "professional": "unprofessional",
    "calm": "angry",
    "patient": "impatient",
}
MANNERS = _pattern(
    rf"^(?P<who>(?:the )?\w+) (?:was|is|did be|(?:did |does )?(?:stay|remain)(?:ed|s)?) (?:always )?"
    rf"(?P<manner>{'|'.join(ANTONYMS)})(?: and (?:{'|'.join(ANTONYMS)}|friendly))?(?: (?:to|with|towards) the \w+)?"
    r"(?: at all times| the whole time| throughout| (?:throughout|during|for|on) the (?:whole |entire )?\w+)?$"
)
# Words that belong in a question, and would make a statement universal.
POLARITY_ITEMS = [
    (_pattern(r",? ?\b(?:at any (?:point|time|stage)(?: (?:in|during|of) the call)?|ever|at all(?! times))\b,?"), ""),
    (_pattern(r"\bany(one|body)\b"), r"some\1"),
    (_pattern(r"\banything\b(?! else)"), "something"),
    (_pattern(r"\bany\b(?! (?:other|more|further))"), "some"),
]


class TemporalScope(Enum):
    SOMEWHERE = auto()
    THROUGHOUT = auto()
    AT_THE_START = auto()
    AT_THE_END = auto()


TEMPORAL_SCOPES = {
    TemporalScope.THROUGHOUT: _pattern(
        r"\b(?:throughout|always|at all times|consistently|(?:whole|entire) (?:call|time|conversation)|every time"
        r"|(?:did|does) (?:stay|remain))\b"
    ),
    TemporalScope.AT_THE_END: _pattern(
        r"\b(?:(?:call|conversation) (?:did |does )?(?:end|finish|close)(?:e?d|e?s)?|(?:at|by|in) the end"
        r"|ultimately|before hanging up)\b"
    ),
    TemporalScope.AT_THE_START: _pattern(
        r"\b(?:at the (?:start|beginning|outset)|(?:open|begin|start)(?:ed|s)? the call)\b"
    ),
}


@dataclass(frozen=True, slots=True)
class Hypothesis:
    question: str
    statement: str
    negated: bool  # the answer to what was asked is the opposite of the answer to this
    scope: TemporalScope
    actor: Role | None  # who must have said it, where the question names them as its doer
    contrary: bool = False  # yes to the question means that the statement is false

    @property
    def customer_word(self) -> str:
        """Models do not always see that "the caller" is the one labelled Customer."""
        named = re.search(rf"\b(?:{CUSTOMER})\b", self.statement, re.IGNORECASE)
        return named[0].lower() if named else "customer"


def parse_question(text: str, choose: Chooser) -> Hypothesis | None:
    """None for a question that yes or no cannot answer, or that is not in English."""
    main = _main_sentence(text)
    preamble = PREAMBLE.match(main)
    inverted = None if preamble else INVERTED.match(main)
    if inverted:
        statement = _uninverted(inverted, choose)
    elif (OPEN_QUESTION.match(main) and "," not in main) or ("?" in text and not ENGLISH.search(main)):
        return None
    else:
        statement = re.sub(r"\b(?:should|must)\b", "did", _uncontracted(PREAMBLE.sub("", main)))
    positive, negated = _positive(statement)
    negated ^= bool(preamble and preamble["false"])
    for words, replacement in POLARITY_ITEMS:
        positive = words.sub(replacement, positive).strip()
    question = f"{main}?" if inverted and not negated else _as_question(positive)
    if manners := MANNERS.match(positive):
        positive, negated = f"{manners['who']} was {ANTONYMS[manners['manner'].lower()]}", not negated
    scope = next((scope for scope, words in TEMPORAL_SCOPES.items() if words.search(positive)), TemporalScope.SOMEWHERE)
    return Hypothesis(
        _capitalised(question), f"{_capitalised(positive)}.", negated, scope, actor_of(positive), bool(manners)
    )


def _main_sentence(text: str) -> str:
    asked = " ".join(text.replace("’", "'").split())
    asked = asked.lower() if asked.isupper() else asked
    return re.split(r"(?<=[.!]) (?=[A-Z])", asked.partition("?")[0])[-1 if "?" in asked else 0].rstrip(".! ")


def actor_of(statement: str) -> Role | None:
    actor = ACTOR.search(statement)
    return (Role.AGENT if actor["agent"] else Role.CUSTOMER) if actor else None


def _uninverted(question: re.Match[str], choose: Chooser) -> str:
    """The verb goes after the subject. Where a subject ends takes a model to tell, unless it is a usual one."""
    lead, verb, words = question["lead"] or "", question["verb"].lower(), question["rest"].split()

    def with_subject_of(length: int) -> str:
        return " ".join([*words[:length], verb, *words[length:]])

    if subject := PLAIN_SUBJECT.match(question["rest"]):
        return lead + with_subject_of(len(subject[0].split()))
    lengths = range(1, max(2, min(len(words), LONGEST_SUBJECT_WORDS + 1)))
    return lead + choose(f"{verb.title()} {question['rest']}?", [with_subject_of(length) for length in lengths])


def _uncontracted(text: str) -> str:
    return re.sub(r"\bcan(?:'t|not)", "can not", text).replace("won't", "will not").replace("n't", " not")


def _positive(statement: str) -> tuple[str, bool]:
    """Only a negation in the main clause counts: "did say that they could not help" negates nothing."""
    lead = re.match(r"(?:when|if|after|before|once)\b[^,]*, ", statement, re.IGNORECASE)
    start = lead.end() if lead else 0
    clause = statement[start:]
    inner = re.search(
        r" (?:that|whether|if|what|why|when|who|which|because|and|or|but|say|says|said|tell|told|admit\w*|explain\w*"
        r"|complain\w*|mention\w*|warn\w*|claim\w*|report\w*|promis\w*|ask\w*|(?<!call )(?:they|he|she|it)) ",
        clause,
        re.IGNORECASE,
    )
    for words, replacement in NEGATIONS:
        if (found := words.search(clause)) and not (inner and inner.start() < found.start()):
            return statement[:start] + words.sub(replacement, clause, count=1), True
    return statement, False


def _as_question(statement: str) -> str:
    if parts := re.match(rf"((?:\S+ ){{1,3}}?)({AUXILIARY}) (.+)", statement):
        return f"{parts[2]} {parts[1][0].lower()}{parts[1][1:]}{parts[3]}?"
    return f"Is it true that {statement[:1].lower()}{statement[1:]}?"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
