"""The benchmark's count of numbers and spellings."""

import pytest

from benchmarks.speech.scoring import NUMBER, SPELLING, exactly_right
from calls.conversation import Role, Turn

SAID = "it is eight oh five five five five and my name is r o m a n o thanks"


@pytest.mark.parametrize(
    ("heard", "number", "spelling"),
    [
        ("It is 805-555, and my name is R-O-M-A-N-O, thanks.", True, True),
        ("It is 805-5555, and my name is R-O-M-A-N-O, thanks.", False, True),
        ("It is 805-55, and my name is Romano, thanks.", False, False),
        ("Is 805 555, and my name is R-O-M-A-N-O-S, thanks.", True, False),
        ("", False, False),
    ],
)
def test_one_sign_lost_or_added_makes_it_wrong(heard, number, spelling):
    sides = [Turn(Role.CUSTOMER, SAID)], [Turn(Role.CUSTOMER, heard)]
    assert [exactly_right(*sides, "en", kind) for kind in (NUMBER, SPELLING)] == [[number], [spelling]]
