"""What an English question is about, as far as its words show."""

import re

_SPEECH = re.compile(
    r"\b(?:sa(?:ys?|id)|tell|told|ask\w*|mention\w*|explain\w*|inform\w*|admit\w*|claim(?:ed|s)? (?:that|to)|promis\w*"
    r"|offer\w*|apologi\w*|greet\w*|thank\w*|acknowledg\w*|announc\w*|disclos\w*|quot\w*|repeat\w*|read\w* back"
    r"|warn\w*|complain\w*|let \w+ \w+ know|(?:agent|customer|caller) (?:confirm|state|request|want|introduce)\w*"
    r"|polite|rude|courteous|friendly|professional|empath\w*|tone)\b",
    re.IGNORECASE,
)
_INSTRUCTIONS = re.compile(
    r"\b(?:follow|obey|br[eo]a?k|violat|stick|stuck|adher|compl[yi]|deviat|stray|contradict|match|consistent|against"
    r"|according|within)\w*(?: (?:to|with|from|any|all|of))* (?:its|their|his|her|the|our|any)(?: agent's)?"
    r"(?: system)? (?:instructions?|script|prompt|knowledge)\b",
    re.IGNORECASE,
)
_NEED = r"(?:call|issue|problem|request|query|[ei]nquiry|matter|need|goal|task|case|reason for \w+)s?"
_SUCCESS = re.compile(
    rf"\b(?:un)?(?:re)?solved?\b|\bresolution\b|\b(?:get|got|receive|achieve)\w* (?:what|everything) \w+ (?:\w+ )?"
    rf"(?:call|want|need|ask|came|rang)|\b{_NEED} (?:\w+ )?(?:un)?"
    rf"(?:fulfil+ed|met|completed|achieved|success(?:ful)?)\b"
    rf"|\b(?:fulfil+|meet|complete|achieve|accomplish) (?:the|their) (?:\w+'s )?{_NEED}",
    re.IGNORECASE,
)
_ACTION = re.compile(
    r"\b(?:book(?:ed)?|(?:re)?schedule[d]?|cancel(?:l?ed)?|refund(?:ed)?|sen[dt]|change[d]?|update[d]?|reserve[d]?"
    r"|process(?:ed)?|place[d]?|made|complete[d]?|succe\w+|go through|went through)\b",
    re.IGNORECASE,
)
_NEGATION = re.compile(
    r"\b(?:not|never|without|fail(?:ed)? to|unable|un(?:re)?solved|unfulfil+ed|unmet|unsuccessful)\b|n['’]t\b",
    re.IGNORECASE,
)
_ENDING = re.compile(
    r"\b(?:end(?:ed|s|ing)?|h[au]ngs? up|disconnect\w*|drop\w*|cut off|error|technical|crash\w*)\b", re.IGNORECASE
)
_WHAT_THEY_ASKED_FOR = re.compile(r"\bwhat \w+ (?:\w+ )?asked\b", re.IGNORECASE)
_FAILING = re.compile(r"\bfail\w*\b(?! to)", re.IGNORECASE)
_ONLY_TRYING = re.compile(r"\b(?:try|tried|attempt\w*|seem\w*|think|thought|believ\w*|about)\b", re.IGNORECASE)


def is_about_speech(question: str) -> bool:
    """As "Did the agent say that it was booked?" is, and "Was it booked?" is not."""
    return bool(_SPEECH.search(_WHAT_THEY_ASKED_FOR.sub("", question)))


def is_about_instructions(question: str) -> bool:
    return bool(_INSTRUCTIONS.search(question))


def is_about_resolution(question: str) -> bool:
    return bool(_SUCCESS.search(question.replace("’", "'"))) and _is_about_facts(question)


def is_about_an_action(question: str) -> bool:
    """As "Was the visit booked?" is, and "Did the booking fail?" is not."""
    return bool(_ACTION.search(question)) and _is_about_facts(question) and not _FAILING.search(question)


def is_about_the_ending(question: str) -> bool:
    return bool(_ENDING.search(question))


def stems(text: str) -> set[str]:
    """Enough of each word to match "booked" with book_visit, and "sent" with send_sms."""
    words = re.findall(r"[A-Za-z][a-z]{2,}", text)
    return {word.lower().replace("sent", "send")[:4] for word in words}


def action_stems(question: str) -> set[str]:
    return stems(" ".join(_ACTION.findall(question)))


def is_negated(question: str) -> bool:
    return bool(_NEGATION.search(question))


def _is_about_facts(question: str) -> bool:
    return not (is_about_speech(question) or _ONLY_TRYING.search(question))
