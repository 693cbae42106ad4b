"""As much English grammar as it takes to tell an order from a fact, and to turn it into a question."""

import re

from qa.proposals.statements import QUOTED, without_quotes

# These open a fact as often as an order: "Change fees are waived".
_ALSO_NOUNS = frozenset(
    [
        "access",
        "address",
        "answer",
        "book",
        "call",
        "change",
        "charge",
        "check",
        "contact",
        "credit",
        "discount",
        "email",
        "escort",
        "estimate",
        "exchange",
        "focus",
        "forward",
        "guarantee",
        "help",
        "hold",
        "issue",
        "limit",
        "list",
        "log",
        "mention",
        "note",
        "offer",
        "order",
        "pause",
        "process",
        "promise",
        "quote",
        "record",
        "refund",
        "reply",
        "report",
        "request",
        "return",
        "review",
        "route",
        "schedule",
        "search",
        "share",
        "sign",
        "state",
        "store",
        "support",
        "switch",
        "text",
        "transfer",
        "update",
        "use",
        "welcome",
    ]
)
VERBS = _ALSO_NOUNS | frozenset(
    [
        "accept",
        "acknowledge",
        "act",
        "add",
        "admit",
        "advise",
        "agree",
        "allow",
        "announce",
        "apologise",
        "apologize",
        "apply",
        "approve",
        "argue",
        "arrange",
        "ask",
        "assign",
        "assist",
        "assume",
        "assure",
        "attempt",
        "authenticate",
        "avoid",
        "be",
        "begin",
        "blame",
        "bring",
        "cancel",
        "capture",
        "choose",
        "claim",
        "clarify",
        "close",
        "collect",
        "comment",
        "compare",
        "complete",
        "conclude",
        "confirm",
        "connect",
        "continue",
        "convert",
        "correct",
        "create",
        "criticise",
        "criticize",
        "decline",
        "deny",
        "describe",
        "determine",
        "diagnose",
        "direct",
        "disclose",
        "discuss",
        "do",
        "double-check",
        "emphasise",
        "emphasize",
        "empathise",
        "empathize",
        "encourage",
        "end",
        "engage",
        "ensure",
        "escalate",
        "establish",
        "exhaust",
        "explain",
        "express",
        "fabricate",
        "find",
        "finish",
        "follow",
        "gather",
        "get",
        "give",
        "go",
        "greet",
        "guess",
        "guide",
        "handle",
        "hang",
        "identify",
        "ignore",
        "include",
        "inform",
        "inquire",
        "insist",
        "instruct",
        "interrupt",
        "introduce",
        "invent",
        "invite",
        "keep",
        "leave",
        "let",
        "lie",
        "listen",
        "locate",
        "look",
        "maintain",
        "make",
        "match",
        "modify",
        "move",
        "negotiate",
        "notify",
        "obtain",
        "open",
        "pass",
        "perform",
        "place",
        "prescribe",
        "present",
        "pressure",
        "pretend",
        "prioritise",
        "prioritize",
        "proceed",
        "pronounce",
        "propose",
        "provide",
        "push",
        "put",
        "reach",
        "read",
        "reassure",
        "rebook",
        "recap",
        "recommend",
        "redirect",
        "refer",
        "refrain",
        "refuse",
        "reject",
        "remain",
        "remember",
        "remind",
        "repeat",
        "rephrase",
        "reschedule",
        "resolve",
        "respect",
        "respond",
        "restate",
        "reveal",
        "rush",
        "say",
        "seek",
        "sell",
        "send",
        "set",
        "show",
        "skip",
        "sound",
        "speak",
        "specify",
        "speculate",
        "spell",
        "start",
        "stay",
        "steer",
        "stick",
        "stop",
        "submit",
        "suggest",
        "summarise",
        "summarize",
        "take",
        "talk",
        "tell",
        "thank",
        "treat",
        "try",
        "understand",
        "upsell",
        "validate",
        "verify",
        "wait",
        "waive",
        "warn",
        "wish",
        "wrap",
        "write",
    ]
)
_DOUBLING = frozenset(
    [
        "admit",
        "begin",
        "get",
        "let",
        "log",
        "put",
        "recap",
        "refer",
        "set",
        "skip",
        "stop",
        "submit",
        "transfer",
        "wrap",
    ],
)
AUXILIARY = r"is|are|was|were|has|have|had|can|cannot|could|will|would|should|must|may|does|do|did"
CALLER = r"(?:the |an? )?(?:caller|customer|user|client|patient|guest|member|passenger|person)s?"
_OBJECT = re.compile(r"(?:the|an?|their|them|your|yourself|all|any|every|each|it|that|whether|what|how|¤+)\b|¤")
_NO_VERB = re.compile(
    rf"(?:{AUXILIARY}|at|in|on|for|with|to|of|by|from|as|if|when|once|after|before|during|all|and|but|or|so|only|not|then"
    r"|since|while|unless|under|about|within|without|until|over|both|half|such|here|there|given|what|how|why|where"
    r"|whether|which|who|because|though|today|now|also|like|we|they|you|i|it|that|this|even|below|above|otherwise|\w+(?:ing|ed|ly|s))"
)
_CLAUSE_END = re.compile(
    r"[,:(—]| - | (?:that|if|when|whether|what|which|who|how|why|before|after|unless|and|so|you|they) "
)
_FINITE = re.compile(r"\b(?:is|are|will|can|must|may|should|includes|applies|costs|takes|valid|available)\b")


def is_order(text: str) -> bool:
    """ "Transfer the call" is one, and "Transfer fees are waived" is not."""
    verb, _, rest = without_quotes(text).lower().partition(" ")
    verb = verb.rstrip(",:")
    if _OBJECT.match(rest):
        return verb in VERBS or (verb.isascii() and verb.isalpha() and not _NO_VERB.fullmatch(verb))
    if verb not in _ALSO_NOUNS:
        return verb in VERBS and bool(rest)
    clause = _CLAUSE_END.split(f" {rest}")[0]
    return bool(rest) and not (_FINITE.search(clause) or re.match(r"\w+s \w+ed\b|\w+ed\b(?! \w+s\b)", rest))


def gerund(verb: str) -> str:
    if verb in _DOUBLING:
        return f"{verb}{verb[-1]}ing"
    return re.sub(r"(?<=\w[^e])e$", "", re.sub(r"ie$", "y", verb)) + "ing"


_BASE_OF = {gerund(verb): verb for verb in VERBS} | {"cancelling": "cancel"}


def as_gerund(action: str) -> str:
    """ "give advice or make promises" becomes "giving advice or making promises"."""

    def changed(match: re.Match[str]) -> str:
        is_verb = match[2] in VERBS and (match[2] not in _ALSO_NOUNS or _OBJECT.match(rest, match.end() + 1))
        return match[1] + gerund(match[2]) if is_verb else match[0]

    verb, space, rest = action.partition(" ")
    rest = "," * verb.endswith(",") + space + rest
    return gerund(verb.rstrip(",")) + re.sub(r"(, (?:or )?| or )(\w+)", changed, rest)


def in_third_person(text: str) -> str:
    """The prompt's "you" becomes the agent, but not inside a quotation."""

    def changed(match: re.Match[str]) -> str:
        if not match["you"]:
            return match[0]
        if ending := match["ending"]:
            return {"r": "their", "rself": "themselves"}.get(ending.lower(), "the agent is")
        verb = match["verb"] or ""
        return f"the agent {_singular(verb)}".strip()

    you = r"(?P<you>\byou)(?:(?P<ending>rself|r|['’]re)\b|\b(?!['’])(?: (?P<verb>[\w'’]+))?)"
    return re.sub(f"{QUOTED.pattern}|{you}", changed, text, flags=re.IGNORECASE)


def _singular(verb: str) -> str:
    irregular = {"are": "is", "were": "was", "have": "has", "do": "does", "don't": "doesn't", "aren't": "isn't"}
    if verb in irregular or verb not in VERBS | {"need", "know", "hear", "detect", "think", "want"}:
        return irregular.get(verb, verb)
    return re.sub(r"(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "o")) else "s")


def as_question(clause: str) -> str:
    """Whether a condition held: "the caller asks for a person", "booking a visit" or "asked about prices"."""
    they = re.match(r"(?i)they(?:'re| ([\w']+))", clause)
    clause = f"the caller {_singular(they[1] or 'are')}{clause[they.end() :]}" if they else clause
    clause = in_third_person(clause)
    first, _, rest = clause.partition(" ")
    if first in _BASE_OF and not re.match(rf"(?:{AUXILIARY}) ", rest):
        return f"Did the agent {_BASE_OF[first]} {rest}".strip() + "?"
    if first in ("asked", "told", "interrupted", "unsure", "uncertain", "unable"):
        return f"Was the agent {clause}?"
    if first.endswith("ed"):
        return f"Was the caller {clause}?"
    parts = re.fullmatch(rf"({CALLER}|the agent|someone|anyone|there) (\w+)( .*)?", clause, re.IGNORECASE)
    if not parts or re.search(r"\bor (?:if |the |\w+s\b)|n['’]t|\b(?:can)?not\b", clause):
        return f"Is it true that {clause}?"
    who, verb, rest = re.sub(r"^an? ", "the ", parts[1]), parts[2], parts[3] or ""
    if verb in ("is", "are", "was"):
        return f"Was {who}{rest}?"
    base = (
        "have" if verb == "has" else re.sub(r"(?<=[^aeiou])ies$", "y", re.sub(r"(?<=ss|sh|ch)es$|(?<!ie)s$", "", verb))
    )
    is_verb = verb.endswith("s") and not re.match(rf" (?:{AUXILIARY}|\w+ed)\b", rest)
    return f"Did {who} {base}{rest}?" if is_verb or verb in VERBS else f"Is it true that {clause}?"
