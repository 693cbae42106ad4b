"""The flags with which a command chooses its judge."""

import os
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from qa.judges import Judge

if TYPE_CHECKING:
    from qa.judges.endpoint import EndpointJudge

DEFAULT_CONTEXT_TOKENS = 8192


def add_judge_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--endpoint",
        default=os.environ.get("VOICELENS_ENDPOINT_URL"),
        metavar="URL",
        help="an OpenAI-compatible server to ask (default: VOICELENS_ENDPOINT_URL, else the built-in judge); "
        "its key is read from VOICELENS_ENDPOINT_KEY",
    )
    parser.add_argument(
        "--endpoint-model",
        default=os.environ.get("VOICELENS_ENDPOINT_MODEL", ""),
        metavar="NAME",
        help="that server's model (default: VOICELENS_ENDPOINT_MODEL)",
    )
    parser.add_argument(
        "--endpoint-context",
        type=int,
        default=os.environ.get("VOICELENS_ENDPOINT_CONTEXT") or DEFAULT_CONTEXT_TOKENS,
        metavar="TOKENS",
        help=f"how much that model reads at once (default: VOICELENS_ENDPOINT_CONTEXT, else {DEFAULT_CONTEXT_TOKENS})",
    )


def chosen_judge(args: Namespace) -> Judge:
    from qa.judges.builtin import BuiltInJudge

    return endpoint_judge(args) if args.endpoint else BuiltInJudge()


def endpoint_judge(args: Namespace) -> "EndpointJudge":
    from qa.judges.endpoint import EndpointJudge  # a command that asks no judge loads none of a judge's libraries

    key, tokens = os.environ.get("VOICELENS_ENDPOINT_KEY", ""), vars(args).get("endpoint_context")
    return EndpointJudge(args.endpoint, args.endpoint_model, key, context_tokens=tokens or DEFAULT_CONTEXT_TOKENS)
