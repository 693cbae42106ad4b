import json

import pytest

from calls import edits
from calls.conversation import Part, PartKind, ToolCall
from tests.scripts import agent, conversation, customer, pause
from tests.stored import stored_call
from workflows.privacy import remasking
from workflows.privacy.kinds import Kind
from workflows.privacy.models import Policy
from workflows.privacy.placeholders import mask, masked_spans


def keyed(prompt, digits):
    return conversation(
        *(customer("I want to pay."), agent(prompt), pause(12), agent("Thank you.")),
        parts=(Part(PartKind.KEYPAD, 8, 14, keys=f"{digits}#"),),
        tool_calls=(ToolCall("check", arguments={"value": digits}),),
    )


@pytest.mark.parametrize(
    ("prompt", "digits", "kind", "placeholder"),
    [
        ("Go ahead.", "4111111111111111", Kind.CARD, "[CARD_A]"),
        ("Please enter your PIN.", "7391", Kind.SECURITY_CODE, "[CODE_A]"),
        ("Go ahead.", "44712290", Kind.KEYPAD, "[KEYPAD_A]"),
    ],
)
def test_keys_are_masked_with_the_tool_call_that_repeats_them(prompt, digits, kind, placeholder):
    masked = mask(keyed(prompt, digits), {kind})
    assert (masked.parts[0].keys, masked.tool_calls[0].arguments) == (placeholder, {"value": placeholder})
    assert mask(masked, {kind}) == masked
    assert masked_spans(masked, by_word=True) == ([] if kind is Kind.KEYPAD else [(7.75, 14.25)])


@pytest.mark.parametrize("policy_comes_later", [False, True])
def test_any_policy_hides_the_keys(payments, reviewer, policy_comes_later):
    said = conversation(
        customer("I want to pay."), agent("Go ahead."), parts=(Part(PartKind.KEYPAD, keys="73914", after_turn=1),)
    )
    call = stored_call(said, channel="" if policy_comes_later else "Payments")
    if policy_comes_later:
        assert edits.current(call).parts[0].keys == "73914"
        assert remasking.remask(call, Policy.objects.create())
    call = type(call).objects.get(pk=call.pk)
    page = reviewer.get(call.get_absolute_url()).text
    assert "[KEYPAD_A]" in page and "73914" not in page + json.dumps([call.transcript.given, call.transcript.heard])
