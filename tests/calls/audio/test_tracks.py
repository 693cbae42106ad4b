"""Files that hold each side of a call in a track of its own."""

import av
import numpy as np
import pytest

from calls.audio.decode import RATE, decode


def tone(hertz, seconds):
    return (8_000 * np.sin(2 * np.pi * hertz * np.arange(int(seconds * RATE)) / RATE)).astype(np.int16)


def write(path, *tracks, codec="pcm_s16le"):
    """Each track is its start in seconds, then its channels."""
    with av.open(str(path), "w") as file:
        layouts = ["mono" if len(channels) == 1 else "stereo" for _, *channels in tracks]
        streams = [file.add_stream(codec, RATE, layout=layout) for layout in layouts]
        for stream, layout, (start, *channels) in zip(streams, layouts, tracks, strict=True):
            frame = av.AudioFrame.from_ndarray(np.column_stack(channels).reshape(1, -1), "s16", layout)
            frame.sample_rate, frame.pts = RATE, start * RATE
            file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def pitches(recording, second):
    """In hertz, on each channel; 0 for silence."""
    parts = [channel[second * RATE : (second + 1) * RATE] for channel in recording.channels]
    return [int(np.abs(np.fft.rfft(part)).argmax()) * (part.std() > 2_500) for part in parts]


@pytest.mark.parametrize(("name", "codec"), [("call.mkv", "pcm_s16le"), ("call.m4a", "aac"), ("call.webm", "libopus")])
def test_two_tracks_are_two_channels_on_one_clock(tmp_path, name, codec):
    recording = decode(write(tmp_path / name, (0, tone(300, 4)), (2, tone(500, 5)), codec=codec))
    assert [pitches(recording, second) for second in (0, 3, 5)] == [[300, 0], [300, 500], [0, 500]]
    assert (recording.duration, recording.notes) == (pytest.approx(7, abs=0.2), ())


def test_a_side_may_be_stored_as_two_equal_channels(tmp_path):
    left, right = tone(300, 2), tone(500, 2)
    assert pitches(decode(write(tmp_path / "call.mkv", (0, left, left), (0, right, right))), 0) == [300, 500]


def test_a_stereo_track_is_the_whole_call(tmp_path):
    recording = decode(write(tmp_path / "call.mkv", (0, tone(300, 2), tone(500, 2)), (0, tone(700, 2))))
    assert pitches(recording, 0) == [300, 500]
    assert "only the first" in recording.notes[0]


def test_a_third_track_is_not_dropped(tmp_path):
    recording = decode(write(tmp_path / "call.mkv", (0, tone(300, 1)), (1, tone(500, 1)), (2, tone(700, 1))))
    assert [pitches(recording, second) for second in range(3)] == [[300], [500], [700]]
