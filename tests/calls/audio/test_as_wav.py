import io
import wave

import numpy as np
import pytest

from calls.audio.as_wav import wav_bytes, wav_size
from calls.audio.decode import decode
from calls.audio.playback import write_playback
from tests.calls.audio.spoken import SAMPLES


@pytest.fixture(scope="module")
def ogg(tmp_path_factory):
    path = tmp_path_factory.mktemp("playback") / "playback.ogg"
    write_playback(SAMPLES / "mono-hum.ogg", path, silence=[(3, 5)])
    return path


def read(ogg, start=0, stop=None):
    size = wav_size(io.BytesIO(ogg.read_bytes()))
    return b"".join(wav_bytes(io.BytesIO(ogg.read_bytes()), size, start, stop or size)), size


def test_it_is_a_whole_wav_file_that_is_silent_where_the_copy_is(ogg):
    data, size = read(ogg)
    with wave.open(io.BytesIO(data)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    (expected,) = decode(ogg).channels
    assert (len(data), len(samples)) == (size, (size - 44) // 2)
    assert np.corrcoef(samples[:160_000], expected[:160_000])[0, 1] > 0.99
    assert np.abs(samples[52_000:78_000]).max() < 30


@pytest.mark.parametrize(("start", "stop"), [(0, 2), (1, 45), (44, 46), (200_001, 300_000), (480_044, 560_044)])
def test_a_range_is_that_part_of_the_file(ogg, start, stop):
    whole, part = read(ogg)[0], read(ogg, start, stop)[0]
    assert len(part) == stop - start
    if stop < 100:
        assert part == whole[start:stop]
    else:
        heard, expected = (np.frombuffer(data[start % 2 :], np.int16) for data in (part, whole[start:stop]))
        assert np.corrcoef(heard, expected)[0, 1] > 0.99
