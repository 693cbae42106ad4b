"""When each token was spoken, from where the decoder looked while it wrote it."""

import numpy as np
from scipy.ndimage import median_filter

SMOOTHING = 7  # states


def token_start_frames(attention: np.ndarray, skipped: int) -> list[int]:
    """`attention` is shaped (steps, heads, states). Its first `skipped` steps read the prompt and wrote nothing."""
    shares = attention / attention.sum(axis=2, keepdims=True).clip(1e-20)
    standing_out = ((shares - shares.mean(axis=0)) / shares.std(axis=0).clip(1e-20))[skipped:]
    padded = np.pad(standing_out, ((0, 0), (0, 0), (SMOOTHING // 2,) * 2), "reflect")
    smooth = median_filter(padded.ravel(), SMOOTHING).reshape(padded.shape)  # far quicker in one dimension
    return dynamic_time_warping(-smooth.mean(axis=1, dtype=float)[:, SMOOTHING // 2 : -(SMOOTHING // 2)])


def dynamic_time_warping(costs: np.ndarray) -> list[int]:
    """Dynamic time warping from corner to corner, a whole row at a time. Gives the column where it enters each row."""
    totals = [np.cumsum(costs[0])]
    entries = []  # for each later row: the cost of entering it at each column, less that of the columns skipped
    for row in costs[1:]:
        along = np.cumsum(row)
        entries.append(np.minimum(totals[-1], np.append(np.inf, totals[-1][:-1])) - (along - row))
        totals.append(along + np.minimum.accumulate(entries[-1]))
    places, last = [], costs.shape[1] - 1
    for entry, above in zip(entries[::-1], totals[-2::-1], strict=True):
        places.append(first := int(entry[: last + 1].argmin()))
        last = first - 1 if first and above[first - 1] < above[first] else first
    return [0, *places[::-1]]
