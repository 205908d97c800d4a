"""Writes core/models/trees/boosting.reference.json: scikit-learn's histogram boosting, with missing values and weights."""

import json
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor

random = np.random.default_rng(7)
table = random.integers(0, 40, (400, 3)).astype(float)
target = (10 + 0.5 * table[:, 0] + 8 * np.sin(table[:, 1] / 6) * (table[:, 2] > 15) + random.gamma(2, 2, 400)).round(3)
table[random.random(400) < 0.15, 1] = np.nan
weight = random.uniform(0.5, 2, 400).round(4)
settings = {"rounds": 12, "rate": 0.3, "leaves": 5, "leafRows": 15}
losses = {"0.5": {"loss": "absolute_error"}, "0.1": {"loss": "quantile", "quantile": 0.1}, "mean": {"loss": "squared_error"}}


def predictions(loss):
    model = HistGradientBoostingRegressor(
        max_iter=settings["rounds"],
        learning_rate=settings["rate"],
        max_leaf_nodes=settings["leaves"],
        min_samples_leaf=settings["leafRows"],
        early_stopping=False,
        **loss,
    )
    return model.fit(table, target, sample_weight=weight).predict(table).round(4).tolist()


reference = {
    "table": [[None if np.isnan(value) else int(value) for value in column] for column in table.T],
    "target": target.tolist(),
    "weight": weight.tolist(),
    "settings": settings,
    "predictions": {name: predictions(loss) for name, loss in losses.items()},
}
(Path(__file__).parents[2] / "core/models/trees/boosting.reference.json").write_text(json.dumps(reference) + "\n")
