"""An alert as Slack's and Teams' incoming webhooks take it. A rule's name goes only where no markup is read."""

from html import escape
from typing import Any, NamedTuple


class ChatMessage(NamedTuple):
    heading: str  # our own words
    rule_name: str
    detail: str  # our own words, with the figure
    links: dict[str, str]  # each address by its label


def slack(message: ChatMessage) -> dict[str, Any]:
    # Links and not buttons: Slack reports a click on a button to an app, and shows a warning if none answers.
    links = "  ·  ".join(f"<{_escaped(address)}|{label}>" for label, address in message.links.items())
    return {
        "text": _escaped(f"{message.heading}. {message.detail}"),  # for notifications; it is read as markup
        "blocks": [
            {"type": "section", "text": _plain_text(f"{message.heading}: {message.rule_name}")},
            {"type": "section", "text": _plain_text(message.detail)},
            {"type": "section", "text": {"type": "mrkdwn", "text": links, "verbatim": True}},
        ],
        "unfurl_links": False,
    }


def _plain_text(text: str) -> dict[str, Any]:
    return {"type": "plain_text", "text": _escaped(text), "emoji": False}


def _escaped(text: str) -> str:
    return escape(text, quote=False)


def teams(message: ChatMessage) -> dict[str, Any]:
    """An Adaptive Card. A TextBlock would read Markdown, and a TextRun does not."""
    title = {"type": "TextRun", "text": f"{message.heading}: {message.rule_name}", "weight": "Bolder"}
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": [
            {"type": "RichTextBlock", "inlines": [title]},
            {"type": "RichTextBlock", "inlines": [{"type": "TextRun", "text": message.detail}]},
        ],
        "actions": [{"type": "Action.OpenUrl", "title": label, "url": url} for label, url in message.links.items()],
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "contentUrl": None, "content": card}
    return {"type": "message", "attachments": [attachment]}


FORMATS = {"slack": slack, "teams": teams}
