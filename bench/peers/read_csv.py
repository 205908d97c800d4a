"""Reads one file to warm up, and prints the seconds that pandas takes over another."""

import sys
import time

import pandas

pandas.read_csv(sys.argv[1], na_values=[-999.25])
start = time.perf_counter()
pandas.read_csv(sys.argv[2], na_values=[-999.25])
print(time.perf_counter() - start)
