"""Writes core/explain/shapley.reference.json: exact SHAP values of a small network, as the shap package gives them.

The network reads windows of 3 rows and 8 columns. The last three columns are one text channel, so there are 6 players.
"""

import json
from pathlib import Path

import numpy as np
import shap

REACH, INPUT_OF_COLUMN, HIDDEN = 3, np.array([0, 1, 2, 3, 4, 5, 5, 5]), 6
rng = np.random.default_rng(7)


def make_windows(count):
    numbers = rng.integers(0, 65, (count, REACH, 5)) / 64  # Exact in 32 bits.
    labels = np.eye(3)[rng.integers(0, 3, (count, REACH))]
    return np.concatenate([numbers, labels], axis=2)


explained, background = make_windows(4), make_windows(5)
first = rng.normal(0, 0.6, (REACH * len(INPUT_OF_COLUMN), HIDDEN)).round(3)
second = rng.normal(0, 5, HIDDEN).round(3)
windows = np.concatenate([explained, background])


def predict(sources):
    """Each of shap's features is a player, and its value says which window that player's columns come from."""
    picked = sources.astype(int)[:, INPUT_OF_COLUMN]
    mixed = windows[picked[:, None, :], np.arange(REACH)[:, None], np.arange(len(INPUT_OF_COLUMN))]
    return 20 + np.tanh((mixed.reshape(len(sources), -1) - 0.5) @ first) @ second


sources = np.repeat(np.arange(len(windows), dtype=float)[:, None], 6, axis=1)
result = shap.explainers.Exact(predict, sources[len(explained) :])(sources[: len(explained)])

reference = {
    "shap": shap.__version__,
    "inputOfColumn": INPUT_OF_COLUMN.tolist(),
    "first": first.T.tolist(),
    "second": second.tolist(),
    "explained": explained.reshape(-1, len(INPUT_OF_COLUMN)).T.tolist(),
    "background": background.reshape(-1, len(INPUT_OF_COLUMN)).T.tolist(),
    "base": result.base_values[0],
    "values": result.values.T.tolist(),
}
(Path(__file__).parents[2] / "core/explain/shapley.reference.json").write_text(json.dumps(reference) + "\n")
