"""Speech as words: each language's lists, and matching that ignores how a recogniser happened to spell things."""

from rubrics.language.codes import SUPPORTED, has_word_list, language_code, language_name
from rubrics.language.dialogue_acts import (
    announces_hold,
    is_acknowledgement,
    is_backchannel,
    is_goodbye,
    is_question,
    is_voicemail,
)
from rubrics.language.lexicons import Lexicon, lexicon
from rubrics.language.patterns import PhraseList, phrase_list, plain_phrases
from rubrics.language.phrases import Match, find_phrase, nearest_phrase
from rubrics.language.reading import clauses, is_speech, spoken_digits, tokens, word_set

__all__ = [
    "SUPPORTED",
    "Lexicon",
    "Match",
    "PhraseList",
    "announces_hold",
    "clauses",
    "find_phrase",
    "has_word_list",
    "is_acknowledgement",
    "is_backchannel",
    "is_goodbye",
    "is_question",
    "is_speech",
    "is_voicemail",
    "language_code",
    "language_name",
    "lexicon",
    "nearest_phrase",
    "phrase_list",
    "plain_phrases",
    "spoken_digits",
    "tokens",
    "word_set",
]
