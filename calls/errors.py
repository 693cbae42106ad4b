"""The errors that mean "this input is at fault"."""

CUT_SHORT = "The file is truncated: it ends before the recording does"  # begins a refusal, or a call's note


class UnreadableError(Exception):
    """A file that cannot become a call. The message names the cause and is shown to the user as it is."""


class ErasedError(UnreadableError):
    """A call that was erased has been sent again."""


class TooLargeError(UnreadableError):
    """A file with more bytes than its limit, packed or unpacked."""


class SeveralCallsError(UnreadableError):
    """A ZIP, or a file of several calls, where one call was expected."""
