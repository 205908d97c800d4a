"""Writes core/features/measures.reference.json: the three measures and coverage by SciPy and scikit-learn."""

import json
from pathlib import Path

import numpy as np
from scipy.stats import pearsonr, rankdata, spearmanr
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mutual_info_score

random = np.random.default_rng(7)
rows = 220
weight = random.integers(0, 12, rows).astype(float)
speed = random.choice([60.0, 60, 60, 90, 120], rows)
bend = random.integers(-40, 40, rows).astype(float)
label = random.integers(0, 3, rows)
rop = (weight * speed / 40 + bend**2 / 100 + 6 * label + random.integers(1, 5, rows)).round()
patchy = np.where(random.random(rows) < 0.3, np.nan, (rop + random.normal(0, 8, rows)).round())
channels = {"weight": weight, "speed": speed, "bend": bend, "patchy": patchy}


def bins(x):
    count = np.clip(round(x.size ** (1 / 3)), 2, 16)
    return np.floor((rankdata(x) - 0.5) / x.size * count).astype(int)


def measures(x, y):
    both = ~np.isnan(x + y)
    x, y = x[both], y[both]
    return {"pearson": pearsonr(x, y)[0], "spearman": spearmanr(x, y)[0], "nats": mutual_info_score(bins(x), bins(y))}


def explained(inputs, y):
    return LinearRegression().fit(inputs, y).score(inputs, y)


one_hot = np.eye(3)[label]
filled = {name: np.nan_to_num(x, nan=np.nanmean(x)) for name, x in channels.items()}
chosen = np.column_stack([filled["weight"], filled["patchy"], one_hot])
reference = {
    "rop": rop.tolist(),
    "channels": {name: [None if np.isnan(v) else v for v in x] for name, x in channels.items()},
    "label": label.tolist(),
    "againstRop": {
        **{name: measures(x, rop) for name, x in channels.items()},
        "label": {
            "pearson": explained(one_hot, rop) ** 0.5,
            "spearman": explained(one_hot, rankdata(rop)) ** 0.5,
            "nats": mutual_info_score(label, bins(rop)),
        },
    },
    "weightAgainstSpeed": measures(weight, speed),
    "coverage": np.mean([1, *[explained(chosen, x) for x in filled.values()]]),
}
(Path(__file__).parents[2] / "core/features/measures.reference.json").write_text(json.dumps(reference) + "\n")
