"""Writes the regret of scikit-optimize's gp_minimize after 50 trials, for 20 seeds on two test functions.

It runs in two settings: the library's defaults, and the BO-LSTM-FS paper's (5 starting points, expected improvement).
This takes about a quarter of an hour of one core, which is why the result is committed.
"""

import json
import warnings
from pathlib import Path

import skopt
from skopt.benchmarks import branin, hart6

PROBLEMS = {
    "branin": (branin, [(-5.0, 10.0), (0.0, 15.0)], 0.39788735772973816),
    "hartmann6": (hart6, [(0.0, 1.0)] * 6, -3.322368011415515),
}
SETTINGS = {"defaults": {}, "paper": {"n_initial_points": 5, "acq_func": "EI"}}
OUTPUT = Path(__file__).parents[1] / "regret.reference.json"

warnings.simplefilter("ignore")
regrets = {"version": skopt.__version__}
for setting, options in SETTINGS.items():
    for name, (function, bounds, least) in PROBLEMS.items():
        runs = (skopt.gp_minimize(function, bounds, n_calls=50, random_state=seed, **options) for seed in range(1, 21))
        regrets.setdefault(name, {})[setting] = [float(f"{run.fun - least:.6g}") for run in runs]
        OUTPUT.write_text(json.dumps(regrets) + "\n")
