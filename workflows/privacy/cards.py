"""Card numbers that need no cue, as their own digits show what they are."""

from workflows.privacy.runs import Run

CARD_LENGTHS = range(13, 20)


def is_card(digits: str) -> bool:
    doubled = [sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(reversed(digits))]
    return _starts_a_card(digits) and sum(doubled) % 10 == 0


def _starts_a_card(digits: str) -> bool:
    """Not so a time stamp, which starts with a 1 or with its year."""
    return digits[0] in "234569" and not digits.startswith(("20", "21"))


def card_in(run: Run) -> str:
    """A stretch of whole groups that has a card's length, first digits and check digit."""
    groups = [group.digits for group in run if group.digits]
    for first, start in enumerate(groups):
        digits, cards = "", []
        for group in groups[first : first + CARD_LENGTHS[-1]] if _starts_a_card(start) else ():
            digits += group
            if len(digits) > CARD_LENGTHS[-1]:
                break
            if len(digits) in CARD_LENGTHS and is_card(digits):
                cards.append(digits)
        if cards:
            return min(cards, key=lambda card: abs(len(card) - 16))
    return ""
