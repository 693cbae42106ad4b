import pytest

from calls.conversation import ToolCall
from tests.scripts import agent, conversation
from workflows.privacy.kinds import Kind
from workflows.privacy.placeholders import Placeholders
from workflows.privacy.quotes import Quotes

TOOL = ToolCall("send", arguments={"subject": "Your visit", "email": "ann.lee@example.com"}, result="Error: bounced")


@pytest.mark.parametrize(
    ("quoted", "masked"),
    [
        ('send({"email": "ann.lee@exa) failed: Error: bounced', 'send({"email": "…) failed: Error: bounced'),
        ('send({"email": "ann.lee@example.com"})', 'send({"email": "[EMAIL_A]"})'),
        ('send({"subject": "Your vis…', 'send({"subject": "Your vis…'),
    ],
)
def test_a_shortened_quote_of_a_tool_call_keeps_no_part_of_a_masked_value(quoted, masked):
    call, placeholders = conversation(agent("It is sent."), tool_calls=(TOOL,)), Placeholders({Kind.EMAIL}, "en")
    quotes = Quotes(placeholders, [(call, placeholders.conversation(call))])
    assert quotes.masked({"turn_index": None, "source": "tool", "text": quoted})["text"] == masked
