"""The former name of `calls.phrase_matches`, until its last importers have changed."""

from calls.phrase_matches import PhraseMatch as Saying
from calls.phrase_matches import find_from_either_side, speakers_are_uncertain
from calls.phrase_matches import find_matches as find_sayings
from calls.phrase_matches import nearest_match as nearest_saying

__all__ = ["Saying", "find_from_either_side", "find_sayings", "nearest_saying", "speakers_are_uncertain"]
