"""Prints the seconds that pandas and scikit-learn take over the three heatmaps, on as many rows as we read."""

import sys
import time
from itertools import combinations

import numpy as np
import pandas
from sklearn.metrics import mutual_info_score

frame = pandas.DataFrame(np.fromfile(sys.argv[1]).reshape(int(sys.argv[2]), -1).T)
start = time.perf_counter()
spread = frame.iloc[np.linspace(0, len(frame) - 1, min(len(frame), 20_000)).astype(int)]
frame.corrwith(frame[0])
frame.corrwith(frame[0], method="spearman")
spread.corr()
spread.rank().corr()


def binned(table):
    return np.floor((table.rank() - 0.5) / table.count() * 16).fillna(16).to_numpy(int).T.copy()


def information(x, y):
    counts = np.bincount(x * 17 + y, minlength=289).reshape(17, 17)[:16, :16]
    return mutual_info_score(None, None, contingency=counts)


rop, *others = binned(frame)
for other in others:
    information(rop, other)
for x, y in combinations(binned(spread)[1:], 2):
    information(x, y)
print(time.perf_counter() - start)
