"""When a second thing needs no answer, or gets one."""

from faults.detectors.missed_pivot.entities import INSURANCE, OWN
from faults.detectors.missed_pivot.pivots import Pivot
from faults.dialogue.clauses import Mood, clause_at, clauses
from faults.dialogue.positions import terms_near
from faults.dialogue.speech import Speech
from faults.dialogue.terms import WORD

_CUE_REACH = {"additions": 9, "what_abouts": 4}  # words between the cue and the thing
_ALWAYS_BUSINESS = ("account", "card", "loan", INSURANCE, "utility")  # a car or a house may be only part of the story
_PICK_UP_SPEECHES = 5
_PICK_UP_WORDS = 4
_ANSWER_WORDS = 5
_TROUBLE_WORDS = 3
_PAIRED_WORDS = 3
_DEALT_WITH_SPEECHES = 4
_LAST_SPEECHES = 2
_PLAIN_WORDS = 6
_STORY_WORDS = 25


def in_passing(pivot: Pivot) -> bool:
    """It is a means of payment, a thing of the past, or one that is said to be fine.

    C: My debit card was declined. My credit card is fine.
    A: Let me look at that.
    """
    speech, term = pivot.speech, pivot.term
    cues = speech.spans_ending("in_passing", term.start - 2, term.start)
    follows_cue = any(not speech.is_broken(end - 1, term.end) for _, end in cues)
    return follows_cue or bool(speech.spans_starting("in_passing_after", term.end, term.end + 2))


def moved_or_dismissed(pivot: Pivot) -> bool:
    """The two are the ends of one transfer, or the customer lets the matter drop.

    C: What is in my checking account?
    A: Ninety dollars.
    C: Please transfer fifty to savings.
    A: That is done.
    """
    return pivot.speech.has("moves", "dismissals")


def one_is_denied(pivot: Pivot) -> bool:
    """The customer says which of the two it is not.

    A: I have opened your checking account.
    C: It is about my savings account, not my checking account.
    A: Let me look at that.
    """
    mentions, term = pivot.mentions[pivot.at], pivot.term
    is_cued = pivot.speech.has_within("rejects_next", term.start - 3, term.start)
    return (len(mentions.by_kind[term.kind]) > 1 or is_cued) and term.kind in mentions.rejected_kinds


def named_by_agent(pivot: Pivot) -> bool:
    """The agent names it, just before or at any time after.

    C: What is in my checking account? And my savings account?
    A: Checking has forty dollars, and savings has nine hundred.
    """
    return pivot.last_named.get(pivot.term.meaning, -2) >= pivot.at - 1


def part_of_the_story(pivot: Pivot) -> bool:
    """The customer wants nothing about it.

    C: My dog bit the cat and now he's limping.
    A: Bring him in at four.
    """
    speech, term = pivot.speech, pivot.term
    if term.kind in _ALWAYS_BUSINESS or term.kind.startswith(OWN):
        return False
    first, last = speech.sentence(term.start)
    if speech.sentence_ends and last - first > _STORY_WORDS:
        return True
    is_asked = clause_at(speech, term.start).mood is not Mood.STATEMENT
    return not (_is_cued(pivot) or is_asked or _is_trouble(pivot) or _is_paired(pivot))


def _is_paired(pivot: Pivot) -> bool:
    """ "A car and a van"."""
    term = pivot.term
    near = terms_near(pivot.mentions[pivot.at].by_kind[term.kind], term.start, term.start, _PAIRED_WORDS)
    is_joined = bool(pivot.speech.spans_ending("pairings", term.start - 2, term.start))
    return is_joined and any(other.end < term.start for other in near)


def answer_or_correction(pivot: Pivot) -> bool:
    """It answers the agent's question, or puts a word right.

    C: I am calling about my checking account.
    A: Which account should the refund go to?
    C: Savings.
    A: That is done.
    """
    speech, before = pivot.speech, pivot.before
    is_bare = len(speech.words) <= _ANSWER_WORDS and not speech.has("additions")
    if is_bare and speech.starts_with("denials_of_fact"):
        return True
    if before.has("anything_else"):
        return False
    if speech.starts_with("yeses_and_noes") and before.has("other_things"):
        return not speech.has("troubles")  # "Do other devices work?" "Yes, the printer too."
    if not is_bare or speech.has("what_abouts") or pivot.at == 0:
        return False
    offers_choice = bool(before.question_ends) and before.has("alternatives")
    return offers_choice or any(clause.mood is Mood.REQUEST for clause in clauses(before))


def agent_takes_both(pivot: Pivot) -> bool:
    """The agent asks which is meant, or speaks of both.

    C: My dog needs his jabs.
    A: Friday?
    C: Yes. My cat needs hers too.
    A: I'll book them both in.
    """
    return any(reply.has("pick_ups") for reply in pivot.said[pivot.at + 1 : pivot.at + 1 + _PICK_UP_SPEECHES : 2])


def answered_without_its_name(pivot: Pivot) -> bool:
    """The reply gives the yes, the no or the figure that was asked for.

    C: What is in my checking account?
    A: Forty dollars.
    C: And my savings?
    A: Nine hundred dollars.
    """
    reply = pivot.reply
    asks_yes_or_no = clause_at(pivot.speech, pivot.term.start).mood in (Mood.YES_NO, Mood.ECHO)
    says_yes_or_no = reply.starts_with("yeses_and_noes") and not reply.has_within("anything_else", 0, 1)
    answers = (asks_yes_or_no and says_yes_or_no) or (_asks_figure(pivot) and _has_figure(reply))
    return (answers or reply.has("second_answers")) and not pivot.stays_on_first


def _asks_figure(pivot: Pivot) -> bool:
    speech, cues = pivot.speech, pivot.speech.spans("what_abouts")
    if speech.has_within("figure_questions", cues[0][0] if cues else len(speech.words), len(speech.words)):
        return True
    return bool(cues) and _has_figure(pivot.said[pivot.at - 1])


def _has_figure(speech: Speech) -> bool:
    return any(word[0].isdigit() and word != "1" for word in speech.words)


def described_by_agent(pivot: Pivot) -> bool:
    """The reply takes up the words that told it from the first.

    C: I am calling about the house on Mill Lane.
    A: It is still for sale.
    C: What about the flat in Leeds?
    A: Leeds is under offer.
    """
    at, end = pivot.at, pivot.term.end
    about = {term.name for term in pivot.speech.terms_starting(end, end + _PICK_UP_WORDS + 1) if term.kind == WORD}
    about = about.difference(*(earlier.names for earlier in pivot.said[max(0, at - 4) : at]))
    return not about.isdisjoint(pivot.reply.names) and not pivot.stays_on_first


def first_was_finished(pivot: Pivot) -> bool:
    """The first thing was done, so the agent's next question can only be about the second.

    C: Please block my debit card.
    A: It is blocked. Anything else?
    C: My credit card is missing too.
    A: When did you last use it?
    """
    if pivot.at == 0 or not pivot.before.has("anything_else") or pivot.reply.has("anything_else"):
        return False
    return any(clause.mood is not Mood.STATEMENT for clause in clauses(pivot.reply)) and not pivot.stays_on_first


def moved_on(pivot: Pivot) -> bool:
    """The first thing has been dealt with and never comes back, and the agent goes straight on with the second.

    C: I am looking for a hotel called Finches.
    A: It is in the west of town.
    C: Does it have parking?
    A: It does.
    C: I also need a train on Wednesday.
    A: Where will you be leaving from?
    """
    is_behind = pivot.at - pivot.first.at >= _DEALT_WITH_SPEECHES
    returns = pivot.last_named.get(pivot.first.term.meaning, -1) > pivot.at
    reply = pivot.reply
    return is_behind and not returns and bool(reply.content) and not reply.has("anything_else", "goodbyes")


def taken_in_turn(pivot: Pivot) -> bool:
    """The agent finishes with the first thing, the customer names the second again, and the agent goes on with that.

    C: I need a train on Friday.
    A: Shall I book the one at nine?
    C: Yes. I also need a hotel.
    A: The train is booked.
    C: And the hotel?
    A: For how many nights?
    """
    if not pivot.is_raised_again or pivot.at + 3 >= len(pivot.said):
        return False
    reply = pivot.said[pivot.at + 3]
    returns = pivot.last_named.get(pivot.first.term.meaning, -1) > pivot.at + 1
    return not returns and bool(reply.content) and not reply.has("goodbyes")


def takes_leave(pivot: Pivot) -> bool:
    """The customer names it while winding the call up, and asks nothing.

    C: What is in my checking account?
    A: Forty dollars.
    C: I will look at my savings account next week. That's all, goodbye.
    A: Goodbye.
    """
    speech = pivot.speech
    is_last = len(pivot.said) - pivot.at <= _LAST_SPEECHES
    return (
        is_last
        and speech.has("wrap_ups")
        and not (
            speech.question_ends or speech.has("requests") or speech.has_near("additions", pivot.term, _PAIRED_WORDS)
        )
    )


def no_sign_of_a_miss(pivot: Pivot) -> bool:
    """The agent answers without naming either, the first does not come back, and the customer does not ask again.

    C: I need a train on Friday.
    A: There is one at nine.
    C: I also need a hotel.
    A: For how many nights?
    """
    returns = pivot.last_named.get(pivot.first.term.meaning, -1) > pivot.at
    is_new_business = _is_cued(pivot) or _is_trouble(pivot) or len(pivot.speech.words) <= _ANSWER_WORDS
    return not (returns or pivot.is_raised_again or (is_new_business and pivot.goes_on_as_before))


def not_brought_up(pivot: Pivot) -> bool:
    """Nothing marks it as further business, as "also" or "what about" would, and there is other talk around it.

    C: I cannot cast from the app to my TV.
    A: Are both on your home network?
    C: They are, I get my live TV and internet from you. But there is no option to cast.
    A: On the TV, it is under Settings.
    """
    speech = pivot.speech
    is_plain = len(speech.words) <= _PLAIN_WORDS and pivot.at > pivot.first.at
    return not (_is_cued(pivot) or _is_trouble(pivot) or is_plain)


def first_is_long_past(pivot: Pivot) -> bool:
    """Nobody has spoken of the first thing lately, nor does the reply, so there is nothing to confuse.

    C: I need a rental car.
    A: It is booked.
    C: And a way to get to Denver.
    A: From where?
    C: From Austin.
    A: United leaves at nine.
    C: I also need that flight to be direct.
    A: Is there anything else?
    """
    lately = pivot.mentions[max(0, pivot.at - _DEALT_WITH_SPEECHES) : pivot.at + 2]
    return all(term.meaning != pivot.first.term.meaning for named in lately for term in named.terms)


def _is_cued(pivot: Pivot) -> bool:
    return any(pivot.speech.has_near(key, pivot.term, reach) for key, reach in _CUE_REACH.items())


def _is_trouble(pivot: Pivot) -> bool:
    return pivot.speech.has_within("troubles", pivot.term.end, pivot.term.end + _TROUBLE_WORDS)


NO_TOPIC = (in_passing, moved_or_dismissed, one_is_denied)
NOT_RAISED = (named_by_agent, part_of_the_story, answer_or_correction, takes_leave)
PICKED_UP = (
    agent_takes_both,
    answered_without_its_name,
    described_by_agent,
    first_was_finished,
    moved_on,
    taken_in_turn,
    not_brought_up,
    first_is_long_past,
    no_sign_of_a_miss,
)
