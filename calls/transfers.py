"""How often the caller was passed to someone else."""

from calls.conversation import Conversation, Role, Turn
from calls.timing import missing_times


def new_agents(conversation: Conversation) -> list[Turn]:
    """The first turn of each agent after the first. One who comes back, as on a three-way call, is not new."""
    first: dict[str, Turn] = {}
    for turn in conversation.turns_of(Role.AGENT):
        if turn.speaker:
            first.setdefault(turn.speaker, turn)
    return list(first.values())[1:]


def transfer_count(conversation: Conversation) -> int | None:
    """A transfer that the platform reports and the new voice after it are one. Bare words cannot rule one out."""
    reported = sum(transfer.success is not False for transfer in conversation.transfers)
    count = max(reported, len(new_agents(conversation)))
    return count if count or conversation.ended_by or not missing_times(conversation) else None
