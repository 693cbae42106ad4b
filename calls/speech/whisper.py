"""The Whisper model itself: a batch of sound in, timed words out."""

import logging
import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from calls.audio.decode import RATE
from calls.conversation import Seconds
from calls.speech.beam import BeamDecoder, stacked, view
from calls.speech.checkpoint import fits_decoder, read_json
from calls.speech.decoding import DecodedTokens, Decoder, EncodedWindow, MergedStates
from calls.speech.encoder import MOST_LAYERS, MergingEncoder
from calls.speech.graph import count_layers, read_weights
from calls.speech.settings import SpeechSetupError, chosen_device, chosen_threads

logger = logging.getLogger(__name__)

Encoded = np.ndarray | MergedStates

FULL_WINDOW_S = 30
GPU_BATCH = 32
CPU_BATCH_S = 90  # of sound; the decoder of `small` holds 4 MB for each second
STATES_A_SECOND = 50  # of the encoder
ENGLISH_TOKENS_A_SECOND = 8
OTHER_TOKENS_A_SECOND = 16
MOST_TOKENS = 224
FIRST_LANGUAGES = 99  # large-v3 added one, which moved the tokens after it
UNSPACED = {"zh", "yue", "ja", "th", "lo", "my"}  # languages written without spaces between words


class RecognisedWord(NamedTuple):
    """A word as Whisper gives it, on its window's clock."""

    text: str
    start: Seconds
    end: Seconds
    anchor: Seconds  # the end of its first token: starts run early, often into the pause before, but this is inside it
    confidence: float


class Whisper:
    def __init__(self, folder: Path, device: str, threads: int) -> None:
        self.folder, self.threads, self.on_gpu = folder, threads, device == "cuda"
        self.stock = WhisperModel(str(folder), device=device, compute_type=precision(device), cpu_threads=threads)
        self.model = self.stock.model
        _check_alignment_heads(folder)
        if self.model.n_mels != len(self.stock.feature_extractor.mel_filters):
            raise ValueError(f"it needs a preprocessor_config.json with a feature_size of {self.model.n_mels}.")
        if self.model.num_languages > FIRST_LANGUAGES and not (folder / "tokenizer.json").is_file():
            raise ValueError("it needs its own tokenizer.json.")  # faster-whisper would take whisper-tiny's

    def batch_size(self, longest: Seconds) -> int:
        return GPU_BATCH if self.on_gpu else int(CPU_BATCH_S // longest)

    def warm_up(self, beam_size: int = 1) -> None:
        silence = [np.zeros(RATE, np.float32)]
        merges = beam_size == 1 and self.merging
        self.read(self.encode_merged(silence, ()) if merges else self.encode(silence), [1], "en", beam_size)

    @cached_property
    def greedy(self) -> Decoder:
        """Our ONNX decoder, if it can load this model and run on it. Otherwise faster-whisper's, which is slower."""
        try:
            from calls.speech.greedy import GreedyDecoder  # it imports a private name of faster-whisper

            decoder = GreedyDecoder(self.folder, self.threads)
            [states] = self.encode([np.zeros(RATE // 5, np.float32)])
            decoder.decode([EncodedWindow(states, len(states), 1)], self._tokenizer("en"))
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            logger.warning(
                "The ONNX decoder cannot run %s with CTranslate2 %s (%r). faster-whisper's decoder is used instead.",
                self.folder.name,
                ctranslate2.__version__,
                error,
            )
            return BeamDecoder(self.model, beam_size=1)
        return decoder

    @cached_property
    def merging(self) -> MergingEncoder | None:
        """Our ONNX encoder, for the models that it suits and that our decoder runs."""
        if self.on_gpu or isinstance(self.greedy, BeamDecoder):
            return None
        suits = count_layers(read_weights(self.folder / "model.bin"), "encoder") <= MOST_LAYERS
        return MergingEncoder(self.folder, self.threads) if suits else None

    def decoder(self, beam_size: int) -> Decoder:
        return BeamDecoder(self.model, beam_size) if self.on_gpu or beam_size > 1 else self.greedy

    def encode(self, sounds: Sequence[np.ndarray]) -> list[np.ndarray]:
        """Stock Whisper pads every sound to 30 s. Here each costs only its own length."""
        features = [self.stock.feature_extractor(sound, padding=0).T for sound in sounds]
        batches = [features] if self.on_gpu and features else [[one] for one in features]
        encoded = (self.model.encode(view(stacked(batch).swapaxes(1, 2)), to_cpu=True) for batch in batches)
        return [window for batch in encoded for window in np.array(batch)]

    def encode_merged(self, sounds: Sequence[np.ndarray], shares: Sequence[float]) -> list[MergedStates]:
        """For a model that has `merging`, and a beam of one."""
        assert self.merging
        return [self.merging.encode(self.stock.feature_extractor(sound, padding=0), shares) for sound in sounds]

    def languages(self, encoded: Encoded, beam_size: int) -> dict[str, float]:
        if not self.model.is_multilingual:
            return {"en": 1.0}
        states, sizes = _with_sizes(encoded)
        return self.decoder(beam_size).languages(states, self._tokenizer("en"), sizes)

    def read(
        self, encoded: Sequence[Encoded], lengths: Sequence[Seconds], language: str, beam_size: int
    ) -> list[list[RecognisedWord]]:
        """The words of each window, whose speech lasts `lengths`. The decoder is cheap only in batches."""
        if language not in self.stock.supported_languages:
            raise SpeechSetupError(f"The speech model does not know the language “{language}”.")
        tokenizer = self._tokenizer(language)
        pace = ENGLISH_TOKENS_A_SECOND if language == "en" else OTHER_TOKENS_A_SECOND
        windows = [
            EncodedWindow(
                states, round(length * STATES_A_SECOND), min(MOST_TOKENS, math.ceil(10 + pace * length)), sizes
            )
            for (states, sizes), length in zip(map(_with_sizes, encoded), lengths, strict=True)
        ]
        return [_words(tokenizer, decoded) for decoded in self.decoder(beam_size).decode(windows, tokenizer)]

    def _tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self.stock.hf_tokenizer, self.model.is_multilingual, "transcribe", language)


def _with_sizes(encoded: Encoded) -> tuple[np.ndarray, np.ndarray | None]:
    return encoded if isinstance(encoded, MergedStates) else (encoded, None)


def _check_alignment_heads(folder: Path) -> None:
    """CTranslate2 ends the process when it is asked to time words with a head that the decoder lacks."""
    listed = read_json(folder / "config.json").get("alignment_heads") or []
    try:
        weights = read_weights(folder / "model.bin")
        usable = fits_decoder(listed, count_layers(weights, "decoder"), int(weights["decoder/num_heads"]))
    except ValueError:  # a format that only CTranslate2 reads
        usable = bool(listed)
    if not usable:
        raise ValueError(
            "the alignment_heads in its config.json, which time the words, are missing or not its decoder's own. "
            "Delete the folder and let VoiceLens convert the original checkpoint."
        )


def _words(tokenizer: Tokenizer, decoded: DecodedTokens) -> list[RecognisedWord]:
    tokens, starts = decoded.tokens, [place / STATES_A_SECOND for place in decoded.places]
    words: list[tuple[str, list[int]]] = []  # each with the places of its spoken tokens
    at = 0
    for text, piece in zip(*tokenizer.split_tokens_on_unicode(tokens), strict=True):
        spoken = list(range(at, at + len(piece))) if any(letter.isalnum() for letter in text) else []
        at += len(piece)
        begins_word = text.startswith(" ") or (bool(spoken) and tokenizer.language_code in UNSPACED)
        if words and not begins_word:
            words[-1] = (words[-1][0] + text, words[-1][1] + spoken)
        else:
            words.append((text, spoken))
    return [
        RecognisedWord(
            text.strip(),
            starts[spoken[0]],
            starts[spoken[-1] + 1],
            starts[spoken[0] + 1],
            fmean(decoded.probabilities[at] for at in spoken),
        )
        for text, spoken in words
        if spoken
    ]


def precision(device: str) -> str:
    return "float16" if device == "cuda" and "float16" in ctranslate2.get_supported_compute_types("cuda") else "int8"


@lru_cache(maxsize=3)  # the install's model, its second model and one language's
def load(folder: Path) -> Whisper:
    """Call this inside the worker: a loaded model does not survive a fork."""
    device = chosen_device()
    if device == "auto" and ctranslate2.get_cuda_device_count():
        try:
            return _loaded(folder, "cuda")
        except SpeechSetupError as error:
            logger.warning("%s. The CPU is used instead.", error)
    return _loaded(folder, "cpu" if device == "auto" else device)


def _loaded(folder: Path, device: str) -> Whisper:
    try:
        whisper = Whisper(folder, device, chosen_threads())
        if whisper.on_gpu:  # a driver is enough to load a model; a missing CUDA library shows only once it runs
            whisper.warm_up()
    except (OSError, RuntimeError, ValueError) as error:
        raise SpeechSetupError(f"The speech model in {folder} could not be loaded on {device}: {error}") from error
    logger.info("Speech model %s runs on %s in %s", folder.name, device, whisper.model.compute_type)
    return whisper
