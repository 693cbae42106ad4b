import pytest

from calls.conversation import Role
from qa.judges.coordination import split_coordination
from qa.judges.hypotheses import TemporalScope, parse_question
from qa.judges.temporal_order import parse_temporal_order


def hypothesis(question):
    return parse_question(question, lambda question, statements: pytest.fail("a usual subject needs no model"))


PLAIN = {
    "Did the agent offer a refund?": "The agent did offer a refund.",
    "did the agent ever swear": "The agent did swear.",
    "DID THE AGENT SWEAR?": "The agent did swear.",
    "Didn’t the agent greet the caller?": "The agent did greet the caller.",
    "Was the caller warned at any point about any fee?": "The caller was warned about some fee.",
    "After the hold, did the agent apologise?": "After the hold, the agent did apologise.",
    "We record calls. Did the agent mention it? Be strict.": "The agent did mention it.",
    "The agent greets the caller.": "The agent greets the caller.",
    "Check that the agent gave a name": "The agent gave a name.",
    "Did the agent say they could not help?": "The agent did say they could not help.",
    "Did the agent fail to understand the address?": "The agent did fail to understand the address.",
    "Did the agent transfer the call without asking?": "The agent did transfer the call without asking.",
    "Was the agent not polite?": "The agent was rude.",
    "Did the caller say no to the upgrade?": "The caller did say no to the upgrade.",
    "If the caller was not known, did the agent ask for a name?": (
        "If the caller was not known, the agent did ask for a name."
    ),
}
DENIED = {
    "Did the agent not offer a refund?": "The agent did offer a refund.",
    "Did the agent never apologise?": "The agent did apologise.",
    "Did the agent fail to give a name?": "The agent did give a name.",
    "The agent forgot to give a name": "The agent did give a name.",
    "Did the agent avoid giving legal advice?": "The agent was giving legal advice.",
    "Did the call end without a sale?": "The call did end after a sale.",
    "Did the call finish with no order placed?": "The call did finish with some order placed.",
    "Was the call free of swearing?": "The call did contain swearing.",
    "Was the agent polite and friendly throughout the call?": "The agent was rude.",
    "Did the agent stay calm?": "The agent was angry.",
    "Was there no greeting?": "There was some greeting.",
    "The agent must not promise a refund.": "The agent did promise a refund.",
    "The agent can't find the order.": "The agent can find the order.",
    "Is it true that the agent didn't apologise?": "The agent did apologise.",
    "Is it false that the agent apologised?": "The agent apologised.",
}


@pytest.mark.parametrize(("question", "statement"), [*PLAIN.items(), *DENIED.items()])
def test_a_question_becomes_a_positive_statement(question, statement):
    assert (hypothesis(question).statement, hypothesis(question).negated) == (statement, question in DENIED)


def test_a_denied_question_is_asked_in_the_positive():
    assert hypothesis("Did the agent fail to give a name?").question == "Did the agent give a name?"


@pytest.mark.parametrize(
    "question",
    ["What did the caller want?", "How long was the hold?", "When did they hang up", "Hat der Agent gegrüßt?"],
)
def test_an_open_or_foreign_question_makes_no_claim(question):
    assert hypothesis(question) is None


@pytest.mark.parametrize(
    ("question", "scope", "actor"),
    [
        ("Did the caller mention a lawyer?", TemporalScope.SOMEWHERE, Role.CUSTOMER),
        ("Was the caller offered a voucher?", TemporalScope.SOMEWHERE, None),
        ("Was the agent polite throughout?", TemporalScope.SOMEWHERE, Role.AGENT),
        ("Did the agent stay on topic?", TemporalScope.THROUGHOUT, Role.AGENT),
        ("Did the agent give a name at the start?", TemporalScope.AT_THE_START, Role.AGENT),
        ("Did the call end in a sale?", TemporalScope.AT_THE_END, None),
    ],
)
def test_where_to_look_and_at_whose_words(question, scope, actor):
    assert (hypothesis(question).scope, hypothesis(question).actor) == (scope, actor)


ORDERS = {
    "Did the agent give a price before booking?": ("The agent did give a price.", "The agent was booking.", True),
    "Before transferring, did the agent explain?": ("The agent did explain.", "The agent was transferring.", True),
    "Did the caller swear after they paid?": ("The caller did swear.", "The caller paid.", False),
    "Did the caller swear after a fee was named?": ("The caller did swear.", "A fee was named.", False),
    "Did the agent ask for the day before the time?": (
        "The agent did ask for the day.",
        "The agent did ask for the time.",
        True,
    ),
    "Did the caller want delivery before Friday?": None,
    "Did the caller leave without paying?": None,
    "Has the caller called before?": None,
    "Did the agent thank the caller before ending the call?": None,
    "Did the agent tell the caller to rest after eating?": None,
}


@pytest.mark.parametrize(("question", "parts"), ORDERS.items())
def test_only_two_things_that_happen_on_the_call_have_an_order(question, parts):
    order = parse_temporal_order(hypothesis(question))
    assert (order and (order.event.statement, order.anchor.statement, order.before)) == parts


PAIRS = {
    "ask for a name and date of birth": ("ask for a name", "ask for date of birth", True),
    "give both the price and the date": ("give the price", "give the date", True),
    "mention parking or trains": ("mention parking", "mention trains", False),
    "greet the caller and give their name": ("greet the caller", "give their name", True),
    "thank the caller and wish them well": ("thank the caller", "wish them well", True),
    "explain the difference between gold and silver": None,
    "confirm that it was paid and sent": None,
    "ask for a name, a date and a time": None,
}


@pytest.mark.parametrize(("asked", "halves"), PAIRS.items())
def test_two_things_in_one_question_are_asked_apart(asked, halves):
    expected = halves and (tuple(f"Did the agent {half}?" for half in halves[:2]), halves[2])
    assert split_coordination(f"Did the agent {asked}?") == expected
