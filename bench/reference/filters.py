"""Writes core/prepare/filters.reference.json: the three filters by SciPy, PyWavelets and NumPy."""

import json
from pathlib import Path

import numpy as np
import pywt
from scipy.signal import savgol_filter, welch

random = np.random.default_rng(4)
depth = np.arange(241)
signal = 20 + 6 * np.sin(depth / 9) + 12 * (depth > 130) + random.normal(0, 1.5, depth.size)
signal[[0, 77, 200]] += 25
signal = signal.round(3)


def sure_threshold(x):
    """Donoho and Johnstone's hybrid rule, with the risk evaluated directly at every candidate."""
    n = x.size
    universal = np.sqrt(2 * np.log(n))
    if np.mean(x**2 - 1) <= np.log2(n) ** 1.5 / np.sqrt(n):
        return universal
    sizes = np.abs(x)
    candidates = [0, *np.sort(sizes[sizes <= universal])]
    return min(candidates, key=lambda t: n - 2 * np.sum(sizes <= t) + np.sum(np.minimum(sizes, t) ** 2))


def wavelet(x, levels):
    coarse, *details = pywt.wavedec(x, "db4", level=min(levels, pywt.dwt_max_level(x.size, "db4")))
    noise = np.median(np.abs(details[-1])) / 0.6744897501960817
    shrunk = [pywt.threshold(d, noise * sure_threshold(d / noise), "soft") for d in details]
    return pywt.waverec([coarse, *shrunk], "db4")[: x.size]


def low_pass(x, cutoff):
    size = 2 ** int(np.ceil(np.log2(2 * x.size)))
    before = (size - x.size) // 2
    padded = np.pad(x, (before, size - x.size - before), "symmetric")
    beyond = np.clip((np.fft.rfftfreq(size) / cutoff - 1) / 0.2, 0, 1)
    return np.fft.irfft(np.fft.rfft(padded) * (1 + np.cos(np.pi * beyond)) / 2)[before : before + x.size]


def generalised_cross_validation(x, window, order):
    smoother = savgol_filter(np.eye(x.size), window, order, axis=0)
    return np.mean((x - smoother @ x) ** 2) / (1 - np.trace(smoother) / x.size) ** 2


def case(rows, smooth, **settings):
    return {"filter": settings, "smooth": smooth(signal[:rows]).round(8).tolist()}


fits = [(11, 3), (13, 2), (23, 5)]
reference = {
    "signal": signal.tolist(),
    "cases": [
        *[case(60, lambda x: savgol_filter(x, w, o), kind="savitzky-golay", window=w, order=o) for w, o in fits],
        *[case(rows, lambda x: wavelet(x, 5), kind="wavelet", levels=5) for rows in (241, 100, 15)],
        *[case(rows, lambda x: low_pass(x, c), kind="low-pass", cutoff=c) for rows, c in [(100, 0.2), (33, 0.05)]],
    ],
    "fits": [{"window": w, "order": o, "gcv": generalised_cross_validation(signal, w, o)} for w, o in fits],
    "power": welch(signal, nperseg=128)[1].round(8).tolist(),
}
(Path(__file__).parents[2] / "core/prepare/filters.reference.json").write_text(json.dumps(reference) + "\n")
