"""The form in which a rubric is kept in the database.

It is read without checks, so that a published version always loads, and it keeps branches in a list, since
PostgreSQL reorders the keys of a mapping. `from_stored` must go on reading every form ever written.

It lists the fault codes that existed when it was stored. Any later code is off in it, so an upgrade changes no score.
"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from rubrics.spec import FAULT_CODES, Branch, Detection, Effect, EntityGroup, Phrase, RubricSpec, Tool

_FIRST_RELEASE_CODES = FAULT_CODES[:14]  # that release stored no list


def to_stored(spec: RubricSpec) -> dict[str, Any]:
    stored = asdict(spec)
    stored["detection"]["disabled"] = sorted(spec.detection.disabled)
    stored["codes"] = list(FAULT_CODES)
    return stored


def from_stored(stored: Mapping[str, Any]) -> RubricSpec:
    return RubricSpec(
        name=stored["name"],
        branches=tuple(Branch(each["name"], tuple(each["triggers"]), **_phrases(each)) for each in stored["branches"]),
        detection=_detection(stored["detection"], later_codes(stored)),
        tools=tuple(Tool(tool["name"], Effect(tool["effect"])) for tool in stored.get("tools", ())),
        instructions=stored.get("instructions", ""),
        knowledge=tuple(stored.get("knowledge", ())),
        **_phrases(stored),
    )


def later_codes(stored: Mapping[str, Any]) -> frozenset[str]:
    """The fault codes that did not exist when this was stored."""
    return frozenset(FAULT_CODES).difference(stored.get("codes", _FIRST_RELEASE_CODES))


def _phrases(scope: Mapping[str, Any]) -> dict[str, Any]:
    return {
        kind: tuple(Phrase(**{**phrase, "say": tuple(phrase["say"])}) for phrase in scope[kind])
        for kind in ("required", "forbidden")
    }


def _detection(stored: Mapping[str, Any], also_off: frozenset[str]) -> Detection:
    return Detection(
        **{
            **stored,
            "disabled": also_off.union(stored["disabled"]),
            "hold_phrases": tuple(stored["hold_phrases"]),
            "greeting_phrases": tuple(stored["greeting_phrases"]),
            "entity_groups": tuple(
                EntityGroup(group["name"], tuple(map(tuple, group["entities"]))) for group in stored["entity_groups"]
            ),
        }
    )
