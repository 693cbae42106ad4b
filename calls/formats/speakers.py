"""From the speakers that a file names to the two roles."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from calls.conversation import Role
from calls.formats.draft import Line, on_channel
from calls.roles import infer_agent

ROLE_WORDS = {
    Role.AGENT: re.compile(
        r"agente?|assistant|(voice|chat)?bot|ai|ivr|rep|representative|operator[e]?|advis[eo]r|associate|support|csr"
        r"|receptionist|supervisor|employee|staff|services?|care|asesora?|operadora?|operatrice|berater(in)?"
        r"|mitarbeiter(in)?|agentin|temsilci(si)?|operatör|(ال)?(وكيل|موظفة?)"
    ),
    Role.CUSTOMER: re.compile(
        r"customer|user|caller|cliente?|patient|guest|visitor|member|prospect|usuari[oa]|utente|kund(e|in)|anrufer(in)?"
        r"|müşteri|arayan|(ال)?(عميل|متصل|زبون)ة?"
    ),
}
# What a meeting tool shows after a name: "(Guest)", "[Harbour Gas]", "| Billing".
AFFILIATION = re.compile(r"(?<=\S)( ?\(.{0,80}\)| \[.{0,80}\]| \| [^\W\d_][^|]*| [-–] [A-Z][^.,]*)$")
ALSO_IN_A_FIRMS_NAME = re.compile(r"services?|care|support|staff|customer|cliente?|patient|member|user|ai")
OUR_OWN_ROLES = frozenset({"agent", "assistant", "customer", "user", "caller"})
NOT_SPEECH = frozenset({"system", "system prompt", "prompt", "developer", "tool", "function"})
NO_SPEAKERS = "The transcript does not tell the speakers apart, so every turn is shown as one side's."
ROLES_INFERRED = "The transcript names no roles, so the agent was told from the words."
FEWEST_WORDS = 6  # a recogniser gives a stray word or two a speaker of their own
MOST_SPEAKERS = 12  # any more are too slight to judge, and stay on the customer's side


@dataclass(frozen=True, slots=True)
class Cast:
    of: dict[str, Role]
    told_apart: bool = True
    notes: tuple[str, ...] = ()


def named_role(speaker: str) -> Role | None:
    """The role that a label spells out. The agent's words come first, for "Customer service"."""
    return next(iter(_named_roles(speaker)), None)


def _named_roles(speaker: str) -> list[Role]:
    """Not from "(Acme Services)", nor from "(Guest)", which Teams calls anyone from another organisation."""
    speaker = re.sub(r"^Ai (?=[A-Z])", "", speaker)  # a given name
    name = AFFILIATION.sub("", speaker)
    after = [word for word in _words(speaker[len(name) :]) if word != "guest"]
    if not all(_roles_of([word]) for word in after):
        after = [word for word in after if not ALSO_IN_A_FIRMS_NAME.fullmatch(word)]
    return _roles_of([*_words(name), *after])


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", label.replace("İ", "i").lower())


def _roles_of(words: list[str]) -> list[Role]:
    return [role for role, pattern in ROLE_WORDS.items() if any(map(pattern.fullmatch, words))]


def _by_label(speakers: Collection[str]) -> dict[str, Role]:
    """Beside a plain "Agent", a label with the words of both roles is the caller's: "Patient (bot)"."""
    named = {speaker: roles for speaker in speakers if (roles := _named_roles(speaker))}
    plain = {roles[0] for roles in named.values() if len(roles) == 1}
    has_no_caller = plain == {Role.AGENT} and named.keys() == set(speakers)
    return {speaker: roles[-1 if has_no_caller else 0] for speaker, roles in named.items()}


def _talk_to_each_other(lines: Sequence[Line], roles: dict[str, Role]) -> bool:
    """Two who take turns are the two sides, though both labels name one: a test call's "Agent" and "Bot"."""
    speakers = [speaker for speaker, _ in groupby(line.speaker for line in lines)]
    is_one_side = len(set(speakers)) == len(roles) == 2 and len(set(roles.values())) == 1
    return is_one_side and len(speakers) > 3 and not roles.keys() <= OUR_OWN_ROLES


def cast(lines: Sequence[Line], language: str, agent_channel: int | None) -> Cast:
    said = defaultdict(list)
    for line in lines:
        said[line.speaker].append(line.text)
    if agent_channel is not None and said.keys() <= {on_channel(0), on_channel(1)}:
        return Cast({on_channel(agent_channel): Role.AGENT, on_channel(1 - agent_channel): Role.CUSTOMER})
    roles = _by_label(said)
    if _talk_to_each_other(lines, roles):
        roles = {}
    unknown = sorted(said.keys() - roles.keys(), key=lambda speaker: (-sum(map(len, said[speaker])), speaker))
    if not unknown:
        return Cast(roles)
    if len(said) == 1:
        return Cast({unknown[0]: Role.AGENT}, told_apart=False, notes=(NO_SPEAKERS,))
    notes = []
    if not roles:
        pair, unknown = unknown[:2], unknown[2:]
        agent, _ = infer_agent(said[pair[0]], said[pair[1]], language)
        roles = {pair[agent]: Role.AGENT, pair[1 - agent]: Role.CUSTOMER}
        notes.append(ROLES_INFERRED)
    elif len(known := set(roles.values())) == 1:
        roles[unknown.pop(0)] = known.pop().other
    if unknown:
        customer = [text for speaker, role in roles.items() if role is Role.CUSTOMER for text in said[speaker]]
        for at, speaker in enumerate(unknown):
            serves = at < MOST_SPEAKERS and infer_agent(customer, said[speaker], language)[0] == 1
            roles[speaker] = Role.AGENT if serves else Role.CUSTOMER
        notes.append(f"The transcript has {len(said)} speakers; each was put on the side that its words suggest.")
    return Cast(roles, notes=tuple(notes))


def speaker_numbers(lines: Sequence[Line], roles: Cast) -> list[str]:
    """Each line's `Turn.speaker`: its side's people are numbered where there are several. Their names are not kept."""
    people = [(roles.of[line.speaker], (line.person or line.speaker).casefold()) for line in lines]
    words: Counter[tuple[Role, str]] = Counter()
    for person, line in zip(people, lines, strict=True):
        words[person] += FEWEST_WORDS if line.person else len(line.text.split())
    sides = ([person for person in words if person[0] is role and words[person] >= FEWEST_WORDS] for role in Role)
    numbers = {person: str(at) for side in sides if len(side) > 1 for at, person in enumerate(side, 1)}
    return [numbers.get(person, "") for person in people]
