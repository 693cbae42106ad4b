"""The rule in one sentence of a prompt. Descriptions, facts, permissions and examples hold none."""

import re
from dataclasses import dataclass, replace

from qa.proposals.english import AUXILIARY, CALLER, as_gerund, as_question, is_order
from qa.proposals.statements import LONGEST_HEADING_WORDS, Statement, without_quotes


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_YOU = r"(?:you|the (?:agent|assistant|bot|ai)|agents?)"
_FILLER = _pattern(
    r"^(?:(?:please|then|also|first|next|finally|lastly|instead|otherwise|however|and|but|so|just|simply|generally"
    r"|in particular|in that case|remember(?=,)"
    r"|(?:remember|make sure|be sure|try|aim|it is \w+|(?:do not|don't|never) forget) to"
    r"|(?:make sure|ensure|it is \w+)(?: that)? you|as an? [\w ]{1,30}(?=,)|only ever)\b,? )+"
)
_FORBIDS = _pattern(
    rf"^(?:{_YOU}(?: are|'re| is) (?:not (?:allowed|permitted|authori[sz]ed) |never |not |forbidden )to"
    rf"|(?:{_YOU} )?(?:(?:must|should|shall|may|can|will|do|does) (?:not|never)|(?:must|should|do|ca|wo)n't"
    r"|cannot|never)"
    rf"|under no circumstances?,?(?: (?:should|may|must|can) {_YOU})?)(?:,? ever,?| under any circumstances)?(?::? |$)"
)
_DEMANDS = _pattern(
    rf"^(?:{_YOU} (?:must|should|shall|ha(?:ve|s) to|needs? to|(?:are|is) (?:required |expected )?to|(?:will )?always"
    r"|(?:can|may)(?= only))(?: always)?|(?:must |should )?always|must)(?::? |$)"
)
_AVOIDS = _pattern(r"^(?:avoid|refrain from|no(?= \w+ing\b)) ")
_MANNER = _pattern(r"^(?:(?!only|apply|reply|supply)\w+ly,? (?:and )?|at most )+")
_OPENING = _pattern(r"^(if|when|whenever|once|in case|before|after|at the|at all|during|for|on|upon|unless|until) ")
_TRAILING_CONDITION = _pattern(r",? (?P<only>if and only |only )?(?P<word>if|when|whenever|after|once) (?=\w+ \w)")
_ASKS_WHETHER = _pattern(
    r"\b(?:ask|check|see|confirm|verify|determine|out from|out|know|even|tell|explain)(?: them| the \w+)?$"
)
_POLICY = _pattern(
    rf"\b(?:must|should (?:not|never|always|only|be)|(?:can|may) (?:\w+ ){{0,2}}(?:only|at most)"
    r"|cannot be|(?:is|are) not (?:allowed|permitted))\b"
    rf"|^{CALLER} (?:(?:needs?|ha(?:s|ve)) to|cannot|may not)"
)
_ROLE_PLAY = _pattern(r"^(?:act as|imagine|note that|remember that|welcome to|thank you|let me|let's|see )")
_OTHER_LANGUAGES = _pattern(
    r"\b(?:(?P<never>nunca|jamás|no debes?|nie|niemals|darfst (?:\w+ ){0,4}(?:nicht|keine?)"
    r"|mai|non devi|asla|أبد[اً]+|ممنوع)"
    r"|siempre|debes|immer|stets|musst|sempre|devi|her zaman|daima|mutlaka|يجب|دائم[اً]+)(?!\w)"
)
_ALTERNATIVE = _pattern(r"^(?:instead|otherwise|in that case)\b(?! of)|\binstead$")
_VAGUE = _pattern(
    r"\b(?:if|when|whenever|where|as) (?:\w+ly )?(?:appropriate|needed|necessary|possible|relevant|required)\b"
)
_STATES = _pattern(rf"\b(?:{AUXILIARY})\b")
_LABEL = re.compile(r"([^:¤]{1,60}): ")
_EXAMPLE = _pattern(r"(?:examples?|sample|faqs?)\b.*|user|caller|customer|agent|assistant|ai|bot|q|a|good|bad")
_FORBIDDING_HEADING = _pattern(
    r"don'?ts?|do nots?|never|(?:things |what )?(?:to avoid|not to do|you must never do)|avoid"
)
_FORBIDDEN_PHRASES = _pattern(r"(?:forbidden|banned|prohibited) (?:words|phrases)|(?:words|phrases) to avoid")
# A heading with one of these words is about every call. Any other names a situation, such as "Refunds".
_GENERAL = _pattern(
    r"\b(?:rule|guid\w+|principle|instruction|style|tone|role|identity|policies|general|core|task|flow|step|constraint"
    r"|guardrail|authenticat\w+|verif\w+|greeting|opening|closing|end\w*|persona\w*|goal|objective|response|voice|important"
    r"|critical|note|warning|agent|assistant|prompt|system|context|behaviou?r|conversation|complian\w+|safety|privacy"
    r"|basic|do|always|overview|purpose|format\w*|language|tool|script|requirement|remember|reminder|intro\w*|speech"
    r"|communication|content|message|boundar\w+|limit\w*|restriction|procedure|process|wrap|other|receptionist|text)s?\b"
)


@dataclass(frozen=True, slots=True)
class Rule:
    action: str  # what to do ("greet the caller") or, where it is forbidden, what to avoid ("giving advice")
    forbidden: bool = False
    applies_when: str = ""  # a yes/no question
    verbatim: bool = False  # it is no plain order in English, so `action` is to be quoted whole


def rule_in(statement: Statement) -> Rule | None:
    text, label = _unlabelled(statement.text.replace("’", "'").rstrip(".! "))
    if text.endswith((":", "?")) or any(map(_EXAMPLE.fullmatch, (label, statement.heading, statement.lead_in))):
        return None
    text = text.lower() if text.isupper() else text
    rule = _listed(text, label or statement.lead_in or statement.heading) or _with_opening(text) or _policy(text)
    if rule is None or rule.applies_when or rule.forbidden or rule.verbatim:
        return rule
    if statement.previous and _ALTERNATIVE.search(without_quotes(text)):
        return Rule(f"{statement.previous.rstrip('.')}; {text}", verbatim=True)
    situations = (
        _carried_over(statement),
        _situation(label or statement.lead_in),
        _situation(statement.heading),
    )
    return replace(rule, applies_when=next(filter(None, situations), ""))


def _carried_over(statement: Statement) -> str:
    """In the list item "If they are upset, apologise. Offer a manager", the condition holds for both."""
    if not (statement.is_item or re.match(r"(?i)then |also |and ", statement.text)):
        return ""
    text, label = _unlabelled(statement.previous)
    rule = _with_opening(text) if re.match(r"(?i)if |when ", text) else None
    return rule.applies_when if rule else _situation(label)


def _unlabelled(text: str) -> tuple[str, str]:
    """ "Change flights: ask for the date" has a label. "Always say: hello" and "Collect these: name" have none."""
    label = _LABEL.match(without_quotes(text))
    if not label:
        return text, ""
    rest = text[label.end() :]
    is_sentence = _with_opening(rest) or _STATES.search(without_quotes(rest))
    opens_a_rule = _with_opening(f"{label[1]} it") and (
        not is_sentence or _OPENING.match(label[1]) or _FORBIDS.match(text)
    )
    return (text, "") if opens_a_rule or label[1].lower() == "say" else (rest, label[1])


def _listed(text: str, lead_in: str) -> Rule | None:
    """An item that takes its sense from what opens its list: "Never:", "You must:" or "Banned phrases:"."""
    lead_in = lead_in.replace("’", "'")
    if _FORBIDDEN_PHRASES.search(lead_in) or re.search(r"(?i)\b(?:never|not|n't) (?:say|use)\b[\w ]*$", lead_in):
        return Rule(f"saying {text}" if "¤" in without_quotes(text) else f'saying "{text}"', forbidden=True)
    if _FORBIDS.match(text) or _AVOIDS.match(text):
        return None
    if _FORBIDDING_HEADING.fullmatch(lead_in) or _FORBIDS.fullmatch(
        re.sub(r"(?i) do (?:any of )?the following$", "", lead_in)
    ):
        is_gerund = text.partition(" ")[0].endswith("ing")
        return _order(f"{'avoid' if is_gerund else 'never'} {text}")
    return _with_opening(f"always {text}") if _DEMANDS.fullmatch(lead_in) else None


def _with_opening(text: str) -> Rule | None:
    """An order, which may follow a condition or a time: "If they ask, …", "Before booking, …"."""
    text = _FILLER.sub("", text)
    opening = _OPENING.match(text)
    if not opening:
        return _order(text)
    masked = without_quotes(text)
    commas = [*re.finditer(r"[,:] (?![^(]*\))| then | ?(?:→|->) ?", masked)]
    splits = commas or re.finditer(r" (?=always|never|do not|you must|you should|ask|tell|say|offer|transfer)", masked)
    for split in splits:
        if rule := _order(text[split.end() :]):
            return _under(rule, opening[1].lower(), text[opening.end() : split.start()])
    return None


def _under(rule: Rule, word: str, clause: str) -> Rule:
    if word in ("if", "when", "whenever", "in case"):
        return replace(rule, applies_when=as_question(clause))
    on_every_call = word in ("at the", "at all", "unless", "until") or re.search(
        r"(?i)\b(?:every|each|all|anything|hang\w*|the (?:call|conversation))\b", clause
    )
    condition = "" if on_every_call or rule.forbidden else _condition(word, clause)
    return replace(rule, action=f"{rule.action} {word} {clause}", applies_when=rule.applies_when or condition)


def _condition(word: str, clause: str) -> str:
    is_clause = re.match(r"(?i)\w+ing\b|you |they |the \w+ (?:is|has|\w+s)\b", clause)
    return as_question(clause) if is_clause and word != "for" else f"Did the call involve {clause}?"


def _order(text: str) -> Rule | None:
    text = _FILLER.sub("", text)
    forbids, demands = _FORBIDS.match(text), _DEMANDS.match(text)
    cue = forbids or demands
    text = _FILLER.sub("", text[cue.end() :]) if cue else text
    only = text.lower().startswith("only ")
    action = _MANNER.sub("", text[5:] if only else text)
    verb, space, rest = action.partition(" ")
    action = re.sub(r"^be sure\b", "make sure", verb.lower() + space + rest)
    if avoids := _AVOIDS.match(action):
        return Rule(action[avoids.end() :], forbidden=True)
    if not (verb.rstrip(",:").isalpha() if cue else is_order(action)) or _ROLE_PLAY.match(action):
        return None
    if forbids and re.match(r"be \w+ed\b", action) and forbids[0].startswith("can"):  # "it is full, cannot be booked"
        return None
    if forbids:
        return Rule(as_gerund(action), forbidden=True)
    return _with_trailing_condition(action, only=only)


def _with_trailing_condition(action: str, *, only: bool) -> Rule:
    condition = _TRAILING_CONDITION.search(without_quotes(action))
    if _VAGUE.search(action):
        return Rule(action, verbatim=True)
    if not condition or (not condition["only"] and _ASKS_WHETHER.search(action[: condition.start()])):
        return Rule(f"only {action}", verbatim=True) if only else Rule(action)
    deed, word, clause = action[: condition.start()], condition["word"].lower(), action[condition.end() :]
    several = "," in without_quotes(deed) or deed.endswith(" and")  # which order the condition is for is unclear
    if several:
        return Rule(f"only {action}" if only else action, verbatim=True)
    if only or condition["only"]:
        return Rule(f"{as_gerund(deed)} {'before' if word == 'after' else 'unless'} {clause}", forbidden=True)
    if word in ("after", "once"):
        return Rule(action, applies_when=_condition(word, clause))
    return Rule(deed, applies_when=as_question(clause))


def _policy(text: str) -> Rule | None:
    """A rule that is not put to the agent ("Refunds must go to the card"), or is not in English."""
    masked = without_quotes(text)
    other_language = _OTHER_LANGUAGES.search(masked)
    if _POLICY.search(masked) or other_language:
        return Rule(text, forbidden=bool(other_language and other_language["never"]), verbatim=True)
    return None


def _situation(heading: str) -> str:
    if opening := re.match(r"(?i)(?:if|when) (.+)", heading):
        return as_question(opening[1].partition(", ")[0])
    if (
        not heading
        or _GENERAL.search(heading)
        or _DEMANDS.match(heading)
        or len(heading.split()) > LONGEST_HEADING_WORDS
    ):
        return ""
    return f"Did the call involve this: {heading.lower()}?"
