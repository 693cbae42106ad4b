"""How large an input may be. Each limit can be raised through the environment."""

import os

MEGABYTE = 1_000_000

MAX_RECORDING_BYTES = int(os.environ.get("VOICELENS_MAX_RECORDING_MB", "2000")) * MEGABYTE
MAX_RECORDING_SECONDS = int(os.environ.get("VOICELENS_MAX_RECORDING_MINUTES", "240")) * 60
MAX_TRANSCRIPT_BYTES = int(os.environ.get("VOICELENS_MAX_TRANSCRIPT_MB", "50")) * MEGABYTE
MAX_TURNS = int(os.environ.get("VOICELENS_MAX_TURNS", "20000"))
MAX_CALLS_IN_A_FILE = int(os.environ.get("VOICELENS_MAX_CALLS_IN_A_FILE", "20000"))
MAX_CALLS_IN_AN_UPLOAD = int(os.environ.get("VOICELENS_MAX_CALLS_IN_AN_UPLOAD", "1000"))  # while the sender waits
MAX_UNPACKED_BYTES = int(os.environ.get("VOICELENS_MAX_UNPACKED_MB", "2000")) * MEGABYTE

# Past these, a call is still taken in, but the rest of the text is left out and its scorecard says so.
MAX_INSTRUCTION_CHARACTERS = int(os.environ.get("VOICELENS_MAX_INSTRUCTION_CHARACTERS", "200000"))  # knowledge too
MAX_TOOL_CHARACTERS = int(os.environ.get("VOICELENS_MAX_TOOL_CHARACTERS", "50000"))  # one result, or one call's input
MOST_PARTS = 2000  # stretches of ringing, music and keypad input that a transcript may list
MOST_KEYS = 200  # kept of one keypad entry
