"""One request to an OpenAI-compatible server, and every way in which it goes wrong."""

import json
import re
import time
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import Any

import httpx

from qa.judges.base import JudgeError
from qa.judges.dialects import fills_a_context, is_too_few, without_what_was_refused

ATTEMPTS = 4
FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 30  # anything longer is the queue's to wait out, not a worker's
MAX_REPLY_BYTES = 2_000_000
BUSY = {429, 502, 503, 504}
TOO_LONG = re.compile(
    r"context[ _](?:length|size|window)|too many tokens|(?:prompt|input) is too long|input token count.{0,40}exceeds",
    re.IGNORECASE,
)
ONE_MORE_LINE = "Reply with the JSON object and nothing else."  # a server that reads it all then counts more tokens
WRONG_KEY = re.compile("API key not valid|API_KEY_INVALID")  # Gemini says so with a 400


class TooLongError(JudgeError):
    """The server says that the request does not fit its model."""


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    input_tokens: int
    output_tokens: int


@dataclass(frozen=True, slots=True)
class _Response:
    status: int
    text: str
    retry_after: float | None


@dataclass(frozen=True, slots=True)
class Chat:
    url: str
    model: str
    api_key: str = field(repr=False)
    timeout: float

    def complete(self, system: str, user: str, schema: dict[str, Any]) -> Completion:
        """Raises TooLongError where the server refused the prompt for its length, or read only a part of it."""
        completion = self._complete(system, user, schema)
        counted, prompt = completion.input_tokens, f"{system}\n{user}"
        if is_too_few(counted, prompt):
            raise _cut_to(counted)
        if not fills_a_context(counted, prompt):
            return completion
        longer = self._complete(f"{system}\n{ONE_MORE_LINE}", user, schema)
        if longer.input_tokens <= counted:
            raise _cut_to(counted)
        spent = counted + longer.input_tokens, completion.output_tokens + longer.output_tokens
        return Completion(completion.text, *spent)

    def _complete(self, system: str, user: str, schema: dict[str, Any]) -> Completion:
        body: dict[str, Any] = {
            "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}],
            "temperature": 0,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "judgement", "strict": True, "schema": schema},
            },
        }
        if self.model:
            body["model"] = self.model
        response = self._post_patiently(body)
        while _is_about_the_request(response) and (plainer := without_what_was_refused(body, response.text)):
            body = plainer
            response = self._post_patiently(body)
        if response.status != 200:
            raise self._refusal(response)
        return _completion(response.text)

    def _post_patiently(self, body: dict[str, Any]) -> _Response:
        for attempt in range(ATTEMPTS - 1):
            response = self._post(body)
            wait = FIRST_WAIT_SECONDS * 2**attempt if response.retry_after is None else response.retry_after
            if response.status not in BUSY or wait > LONGEST_WAIT_SECONDS:
                return response
            time.sleep(wait)
        return self._post(body)

    def _post(self, body: dict[str, Any]) -> _Response:
        deadline = time.monotonic() + self.timeout
        try:
            with httpx.stream(
                "POST", self._address(), content=json.dumps(body), headers=self._headers(), timeout=self.timeout
            ) as response:
                received = bytearray()
                for chunk in response.iter_bytes():
                    received += chunk
                    if time.monotonic() > deadline:  # httpx times each read, which a trickle never exceeds
                        raise httpx.ReadTimeout("")
                    if len(received) > MAX_REPLY_BYTES:
                        raise JudgeError("The judge's reply is far too long to be an answer.")
        except httpx.TimeoutException:
            raise JudgeError(f"The judge did not answer within {self.timeout:g} s.") from None
        except httpx.HTTPError as error:
            raise JudgeError(f"The judge could not be reached: {self._shown(str(error))}") from None
        wait = _seconds_until(response.headers.get("Retry-After", ""))
        return _Response(response.status_code, received.decode(errors="replace"), wait)

    def _address(self) -> httpx.URL:
        try:
            url = httpx.URL(self.url.strip())
        except httpx.InvalidURL:
            url = httpx.URL()
        if url.scheme not in ("http", "https") or not url.host:
            raise JudgeError("The judge's address must look like http://localhost:8080/v1.", retry=False)
        if url.userinfo:
            raise JudgeError("Give the judge's key as its API key, not inside its address.", retry=False)
        base = url.path.rstrip("/").removesuffix("/chat/completions") if url.path != "/" else "/v1"
        return url.copy_with(path=f"{base}/chat/completions")

    def _headers(self) -> dict[str, str]:
        key = self.api_key.strip()
        if not (key.isascii() and key.isprintable()):
            raise JudgeError("The judge's API key holds a character that no key has. Paste it again.", retry=False)
        return {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})

    def _refusal(self, response: _Response) -> JudgeError:
        status = response.status
        if status in (401, 403) or WRONG_KEY.search(response.text):  # such a reply often repeats part of the key
            return JudgeError(f"The judge refused the API key (HTTP {status}).", retry=False)
        reason = f"The judge answered HTTP {status}. {self._shown(_error_message(response.text))}".strip()
        if status == 413 or (status != 429 and TOO_LONG.search(response.text)):
            return TooLongError(reason, retry=False)
        return JudgeError(reason, retry=status in (408, 429) or status >= 500, retry_after=response.retry_after)

    def _shown(self, text: str) -> str:
        key = self.api_key.strip()
        return printable(text.replace(key, "[key]") if key else text)[:300]


def printable(text: str) -> str:
    """One line that any database will store."""
    return "".join(character for character in " ".join(text.split()) if character.isprintable())


def _cut_to(tokens: int) -> TooLongError:
    return TooLongError(
        f"The judge read only {tokens:,} tokens of a longer request. Give its server a larger context (in Ollama, "
        "OLLAMA_CONTEXT_LENGTH), or ask fewer questions.",
        retry=False,
    )


def _is_about_the_request(response: _Response) -> bool:
    return response.status in (400, 422) and not TOO_LONG.search(response.text)


def _seconds_until(retry_after: str) -> float | None:
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", retry_after):
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return max(0.0, mktime_tz(date) - time.time()) if date and date[0] <= 9999 else None


def _error_message(text: str) -> str:
    try:
        reply = json.loads(text)
        error = (reply[0] if isinstance(reply, list) else reply)["error"]  # Gemini's come in a list
        return str(error["message"] if isinstance(error, dict) else error)
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""


def _completion(text: str) -> Completion:
    try:
        reply = json.loads(text)
        choice = reply["choices"][0]
        content = choice["message"]["content"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise JudgeError("The judge's reply is not a chat completion. Check its address.") from None
    if choice.get("finish_reason") == "length":
        raise TooLongError("The judge ran out of room before it finished its answer.")
    if isinstance(content, list):  # parts, of which a model's thinking is not the answer
        content = "".join(map(_text_of, content)) or None
    if not isinstance(content, str):
        raise JudgeError("The judge's reply is empty.")
    usage = reply.get("usage")
    return Completion(content, _count(usage, "prompt_tokens"), _count(usage, "completion_tokens"))


def _text_of(part: object) -> str:
    if isinstance(part, dict) and part.get("type", "text") in ("text", "output_text") and not part.get("thought"):
        part = part.get("text")
    return part if isinstance(part, str) else ""


def _count(usage: object, name: str) -> int:
    count = usage.get(name) if isinstance(usage, dict) else None
    return count if isinstance(count, int) and 0 <= count < 100_000_000 else 0
