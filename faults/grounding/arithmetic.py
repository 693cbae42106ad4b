"""Whether an amount follows from others: a sum, a difference, a multiple or a share."""

from collections.abc import Iterable, Iterator
from itertools import combinations

MOST_TERMS = 10  # in a sum of more than two
MOST_AMOUNTS = 300


def follows(
    amount: float, amounts: Iterable[float], counts: Iterable[float] = (), shares: Iterable[float] = ()
) -> bool:
    """Amounts come with the likeliest first. A count multiplies or divides, and a share is a percentage."""
    target = _cents(amount)
    listed = [_cents(each) for each in amounts if each][:MOST_AMOUNTS]
    terms = list(dict.fromkeys(listed))
    known = set(terms)
    if any(target - term in known or target + term in known for term in terms):
        return True
    near, factors, rates = terms[:MOST_TERMS], [count for count in set(counts) if 1 < count < 1000], set(shares)
    wanted = {target + gap for term in (0, 1, *near) for gap in (term, -term)}  # to a cent, or with one term more
    return not wanted.isdisjoint(_made(near, terms, factors[:MOST_TERMS], list(rates)[:MOST_TERMS]))


def _made(near: list[int], terms: list[int], factors: list[float], rates: list[float]) -> Iterator[int]:
    pairs = [total for one, other in combinations(near, 2) for total in (one + other, abs(one - other))]
    yield from pairs
    for size in range(3, len(near) + 1):
        yield from map(sum, combinations(near[:8], size))
    for factor in factors:
        yield from (round(term * factor) for term in (*terms[: 4 * MOST_TERMS], *pairs))
        yield from (round(term / factor) for term in near)
    for rate in rates:
        yield from (round(term * part / 100) for term in (*near, *pairs) for part in (rate, 100 - rate, 100 + rate))


def _cents(amount: float) -> int:
    return round(amount * 100)
