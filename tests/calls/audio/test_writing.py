import av
import numpy as np
import pytest

from calls.audio.decode import RATE, decode
from calls.audio.playback import PEAKS, write_playback
from calls.audio.stream import Source
from calls.audio.writing import join_sides, write_silenced
from calls.errors import UnreadableError
from tests.voices import save


def tone(start, end, duration):
    time = np.arange(round(duration * RATE)) / RATE
    return 0.3 * np.sin(2 * np.pi * 500 * time) * ((time >= start) & (time < end))


def heard(samples):
    loud = np.flatnonzero(np.abs(samples.astype(int)) > 4_000) / RATE
    return pytest.approx((loud[0], loud[-1]), abs=0.02)


def stored(path):
    source = Source(path)
    return np.concatenate(list(source.blocks(source.rate)))


def test_two_files_become_one_call_with_the_agent_first(tmp_path):
    agent = save(tmp_path / "agent.wav", tone(1, 2, 3.3), "pcm_mulaw", 8_000)
    customer = save(tmp_path / "customer.mp3", tone(6, 7, 7.5))
    for name in ("call", "again"):
        join_sides(agent, customer, tmp_path / name)
    recording = decode(tmp_path / "call")
    assert [heard(samples) for samples in recording.channels] == [(1, 2), (6, 7)]
    assert recording.duration == pytest.approx(7.5, abs=0.05)
    assert (tmp_path / "call").read_bytes() == (tmp_path / "again").read_bytes()


def test_a_bad_side_leaves_no_file(tmp_path):
    good, bad = (save(tmp_path / name, tone(1, 2, 9)) for name in ("good.wav", "bad.wav"))
    bad.write_bytes(bad.read_bytes()[:4_000])
    with pytest.raises(UnreadableError, match="truncated"):
        join_sides(good, bad, tmp_path / "call.flac")
    assert not (tmp_path / "call.flac").exists()


def test_silencing_changes_those_spans_and_nothing_else(tmp_path):
    source = save(tmp_path / "call.wav", np.random.default_rng(0).normal(0, 0.1, (12 * RATE, 2)), rate=8_000)
    write_silenced(source, tmp_path / "masked.flac", [(4.5, 6), (-1, 0.5), (11, 40)])
    expected = stored(source)
    expected[:4_001] = expected[36_000:48_001] = expected[88_000:] = 0
    assert np.array_equal(stored(tmp_path / "masked.flac"), expected)


@pytest.mark.parametrize("rate", [8_000, 48_000])
def test_playback_has_both_sides_on_the_transcripts_clock(tmp_path, rate):
    source = save(tmp_path / "call.webm", np.column_stack([tone(1, 2, 5), tone(3, 4, 5)]), rate=rate, jump=(2.5, 15))
    left, right = write_playback(source, tmp_path / "play.ogg")
    assert heard(decode(tmp_path / "play.ogg").channels[0]) == (1, 19)
    assert len(left) == len(right) == PEAKS
    assert (np.argmax(np.array(left) > 50), np.argmax(np.array(right) > 50)) == pytest.approx((60, 1_080), abs=2)
    assert max(left + right) == 100
    with av.open(str(tmp_path / "play.ogg")) as file:
        assert file.duration / av.time_base == pytest.approx(20, abs=0.1)


def test_a_masked_span_is_in_neither_the_playback_nor_its_waveform(tmp_path):
    source = save(tmp_path / "call.wav", tone(0, 6, 6), rate=8_000)
    (peaks,) = write_playback(source, tmp_path / "play.ogg", silence=[(3, 6)])
    assert heard(decode(tmp_path / "play.ogg").channels[0]) == (0, 3)
    assert (min(peaks[5:595]) > 90, max(peaks[605:])) == (True, 0)
