"""When words from the top of the script do not start the call over."""

from calls.conversation import Role
from faults.detectors.context_loss.names import is_named_before, names
from faults.detectors.context_loss.restarts import Restart
from rubrics.language import announces_hold, is_goodbye, tokens

_QUOTED_WORDS = 4
_INTRODUCTION_WORDS = 10
_PARTING_WORDS = 6
_FRESH_TERMS = 2
_NAMING_WORDS = 5


def quotation(restart: Restart) -> bool:
    """The agent quotes what a recording or a letter says.

    A: Good morning, how can I help?
    C: I cannot get into my voicemail from abroad.
    A: Dial one two one. You will hear welcome to your mailbox.
    """
    return restart.speech.has_within("quotations", restart.first_word - _QUOTED_WORDS, restart.first_word)


def welcome_as_remark(restart: Restart) -> bool:
    """The welcome is a remark on what has just been done.

    A: Good morning, how can I help?
    C: I would like to join on the monthly plan.
    A: You're all signed up. Welcome to Gym One!
    """
    if restart.own or restart.name or _greets(restart):
        return False
    return _follows_news(restart) or restart.reply.has("wrap_ups") or restart.speech.starts_with("affirmations")


def name_for_reference(restart: Restart) -> bool:
    """The agent gives a name after other news, with no greeting.

    A: Good morning, my name is Priya.
    C: When will my new router be delivered?
    A: It comes on Friday. If not, my name is Priya.
    """
    return not (restart.own or restart.script or _greets(restart)) and _follows_news(restart)


def customer_asked(restart: Restart) -> bool:
    """The customer asked who was speaking, or to hear it again.

    A: Good morning, my name is Priya.
    C: My router has not been delivered. Who am I speaking to?
    A: My name is Priya.
    """
    return restart.reply.has("identity_questions", "repeat_requests")


def still_here(restart: Restart) -> bool:
    """The agent says that it is still on the line.

    A: Good morning, my name is Priya.
    C: My router has not been delivered. Hello?
    A: Hello, I'm still here. How can I help?
    """
    return restart.speech.has("still_here") and not (restart.script or restart.own)


def closing(restart: Restart) -> bool:
    """The words end the call.

    A: Thank you for calling Oak Dental. How can I help?
    C: I only wanted to confirm Friday's appointment.
    A: It is confirmed. Thank you for calling Oak Dental, goodbye.
    """
    speech = restart.speech
    if restart.offer:
        return False
    if speech.has("sign_offs") or any(is_goodbye(turn.text, speech.code) for turn in speech.turns):
        return not speech.starts_with("greetings")
    is_last = restart.at + 1 == len(restart.said)
    if is_last and restart.reply.has("wrap_ups") and not speech.has("introductions", "namings"):
        return True
    return _thanks_to_close(restart)


def _thanks_to_close(restart: Restart) -> bool:
    said, at, speech = restart.said, restart.at, restart.speech
    if not restart.thanks or speech.starts_with("greetings") or speech.has("welcomes"):
        return False
    if is_named_before(speech, restart.thanks[0]) and len(said) - at <= 2:
        return True  # "This was Ben, and thanks for calling."
    offered_more = speech.has("anything_else") or (at > 1 and said[at - 2].has("anything_else"))
    return restart.reply.has("wrap_ups") or offered_more or _nothing_follows(restart)


def _nothing_follows(restart: Restart) -> bool:
    speech, later = restart.speech, restart.said[restart.at + 1 : restart.at + 4]
    if len(later) > 2 or speech.question_ends or speech.has("requests", "introductions", "namings"):
        return False
    return all(len(tokens(turn.text, speech.code)) <= _PARTING_WORDS for other in later for turn in other.turns)


def single_courtesy(restart: Restart) -> bool:
    """An offer of help, or thanks for calling, is ordinary on its own.

    A: Good morning, how can I help?
    C: I have a question about my last electricity bill.
    A: Of course. How can I help?
    """
    if restart.own or restart.name or restart.script:
        return False
    courtesies = sum(map(bool, (restart.hello, restart.thanks, restart.offer)))
    return courtesies < 2 and not (_offers_afresh(restart) or _thanks_afresh(restart))


def _offers_afresh(restart: Restart) -> bool:
    """ "How can I help you today?" after a name, or out of nowhere to a customer who was in the middle of something."""
    if not restart.offer:
        return False
    start, invitations = restart.offer[0], ("new_tasks", "another_one", "help_wanted", "wrap_ups")
    if is_named_before(restart.speech, start) and start <= _INTRODUCTION_WORDS:
        return True
    if start > 0 or _just_greeted(restart) or restart.reply.has(*invitations, "presence_checks", "hellos", "greetings"):
        return False
    return any(first.has("help_offers") for first in restart.progress.opening)


def _thanks_afresh(restart: Restart) -> bool:
    """ "Thanks for calling. What is your name?"."""
    asks = restart.speech.has("requests") and not restart.speech.has("anything_else")
    return restart.thanks[:1] == [0] and asks and not _just_greeted(restart)


def carries_on(restart: Restart) -> bool:
    """The agent thanks the customer or names the team, and goes on with the matter in hand or with closing it.

    A: Thank you for calling Acme support. How can I help?
    C: My order of two lamps has not arrived.
    A: You have reached the delivery team, so I cannot see payments.
    C: Then tell me where the parcel is, if you would.
    """
    speech, opening = restart.speech, restart.progress.opening
    if restart.own or restart.offer or _asks_as_at_the_top(restart):
        return False
    start = speech.skip("greetings interjections")
    said = {term.name for term in speech.terms if term.has_content}.difference(names(speech))
    fresh = [name for name in said if not any(name in first.names for first in opening)]
    greets_by_name = bool(restart.hello) and is_named_before(speech, start + _NAMING_WORDS)
    return len(fresh) >= _FRESH_TERMS and not greets_by_name


def _asks_as_at_the_top(restart: Restart) -> bool:
    speech = restart.speech
    asks = speech.has("requests") or bool(restart.hello and (speech.question_ends or speech.has("welcomes")))
    opens_turn = restart.first_word - speech.turn_span(restart.first_word)[0] <= _QUOTED_WORDS
    return asks and opens_turn and not speech.has("anything_else")


def after_transfer(restart: Restart) -> bool:
    """A transfer was announced, so a new person introduces themselves.

    A: Good morning, my name is Priya.
    C: I was charged twice for my broadband last month.
    A: I will transfer you to our billing team.
    C: Thanks, I will wait for them.
    A: Hello, my name is Tom. How can I help?
    """
    speech, greeting = restart.speech, restart.turns[0]
    announced = any(speech.turn_at(start).index <= greeting.index for start, _ in speech.spans("transfers"))
    return announced or restart.at <= restart.progress.handover_until


def another_speaker(restart: Restart) -> bool:
    """Another person has come on the line, by their voice or by the transcript's own labels.

    Agent 1 greets the caller, and a minute later agent 2 does.
    """
    before = [turn.speaker for first in restart.progress.opening for turn in first.turns if turn.speaker]
    return bool(before) and restart.turns[-1].speaker not in ("", before[-1])


def colleague_fetched(restart: Restart) -> bool:
    """Another name follows straight after "one moment", so someone has been fetched.

    A: Good morning, my name is Priya.
    C: I was charged twice for my broadband last month.
    A: One moment, please.
    A: Hello, my name is Tom. How can I help?
    """
    speech, greeting = restart.speech, restart.turns[0]
    turns = (*restart.said[max(0, restart.at - 2)].turns, *speech.turns)
    before = [turn.text for turn in turns if turn.index < greeting.index and turn.role is Role.AGENT]
    given = {speech.words[start] for start in names(speech).values()}
    if restart.echo or not (given and before):
        return False
    is_new = all(given.isdisjoint(first.words) for first in restart.progress.opening)
    return is_new and announces_hold(before[-1], speech.code)


def too_early(restart: Restart) -> bool:
    """The call has hardly begun, or the customer has explained nothing yet.

    A: Good morning, my name is Priya.
    C: My router has not been delivered.
    A: Good morning, my name is Priya.
    """
    progress, start = restart.progress, restart.turns[0].start
    seconds = progress.clock if start is None else start
    return not progress.has_substance or seconds < restart.settings.reset_window_seconds


def _greets(restart: Restart) -> bool:
    return bool(restart.hello or restart.thanks or restart.offer)


def _just_greeted(restart: Restart) -> bool:
    return restart.at - restart.progress.last_greeting <= 2


def _follows_news(restart: Restart) -> bool:
    """Whether the cue comes after other words in its turn, which say more than "okay"."""
    speech, at = restart.speech, restart.first_word
    return not speech.is_only("interjections backchannels greetings", speech.turn_span(at)[0], at)


NO_GREETING = (quotation, welcome_as_remark, name_for_reference, customer_asked, still_here, closing, single_courtesy)
NEW_AGENT = (after_transfer, another_speaker, colleague_fetched)
