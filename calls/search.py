"""Finding calls by their words and details: FTS5 on SQLite, a text-search vector on PostgreSQL."""

import re
from dataclasses import dataclass

from django.db import connection
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.signals import post_delete
from django.dispatch import receiver

from calls import phone_numbers, search_text
from calls.conversation import Conversation
from calls.models import Call, SearchText
from calls.pseudonyms import pseudonym
from calls.search_purge import schedule_purge

MAX_TERMS = 20
_TERM = re.compile(rf'["“][^"”]*["”]|(?P<number>{phone_numbers.WRITTEN.pattern})(?!\S)|\S+')


@dataclass(frozen=True)
class _Term:
    """Found in a call that has all of its phrases, or any one of its keys."""

    phrases: list[list[str]]
    keys: list[str]  # whole words that stand for a phone number, or for a masked number or address


def index(call: Call, conversation: Conversation) -> None:
    _store(call, search_text.said_line((turn.role, turn.text) for turn in conversation.turns))


def index_details(call: Call) -> None:
    """For a call that is not graded yet, or whose details alone have changed."""
    stored = SearchText.objects.filter(call=call).values_list("text", flat=True).first()
    _store(call, search_text.said_part(stored or ""))


def _store(call: Call, said: str) -> None:
    text = search_text.joined(search_text.details_line(call), said)
    before = SearchText.objects.filter(call=call).values_list("text", flat=True).first() or ""
    SearchText.objects.update_or_create(call=call, defaults={"text": text})
    if not set(text.split()).issuperset(before.split()):  # masked, scrubbed or corrected
        schedule_purge()


@receiver(post_delete, sender=SearchText)
def _erased(**kwargs: object) -> None:
    schedule_purge()


def search(calls: QuerySet[Call], query: str) -> QuerySet[Call]:
    """Calls with every term. A term is the start of a word, words in quotes, or a phone number in any spelling."""
    terms = [term for found in _TERM.finditer(query) if (term := _term(found)).phrases][:MAX_TERMS]
    if not terms:
        return calls.none() if query.strip() else calls
    return calls.filter(pk__in=_on_sqlite(terms) if connection.vendor == "sqlite" else _on_postgresql(terms))


def _term(found: re.Match[str]) -> _Term:
    typed = found[0].strip('"“”')
    number = phone_numbers.parse(typed)
    keys = [search_text.MARK + key for key in number.wanted_keys()] if number else []
    pieces = typed.split() if found["number"] else [typed]
    return _Term(list(filter(None, map(search_text.words, pieces))), keys + search_text.words(pseudonym(typed)))


def _on_sqlite(terms: list[_Term]) -> RawSQL:
    def either(term: _Term) -> str:
        phrases = " AND ".join(f'"{" ".join(words)}"*' for words in term.phrases)
        return " OR ".join([f"({phrases})", *(f'"{key}"' for key in term.keys)])

    expression = " AND ".join(f"({either(term)})" for term in terms)
    return RawSQL("SELECT rowid FROM calls_search WHERE calls_search MATCH %s", [expression])


def _on_postgresql(terms: list[_Term]) -> RawSQL:
    """The index finds the words and the text shows their order: a vector forgets places late in a long call."""
    has_words, conditions, values = "words @@ to_tsquery('simple', %s)", [], []
    for term in terms:
        in_order = [f" {' '.join(words)}" for words in term.phrases if len(words) > 1]
        # With LIKE the planner expects a handful of matches, and reads every call when it could stop at the newest.
        condition = has_words + " AND strpos(' ' || text, %s) > 0" * len(in_order)
        values += [" & ".join(f"{' & '.join(words)}:*" for words in term.phrases), *in_order]
        if term.keys:
            condition += f" OR {has_words}"
            values.append(" | ".join(term.keys))
        conditions.append(f"({condition})")
    return RawSQL(f"SELECT call_id FROM calls_searchtext WHERE {' AND '.join(conditions)}", values)
