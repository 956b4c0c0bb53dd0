"""Times one job in hmmlearn, as the command in jobs does: peers_hmm.py JOB DATA NET"""

import json
import sys

import numpy as np
from hmmlearn.hmm import CategoricalHMM

from timing import report, timed


def matrix(rows):
    return np.array([row.split() for row in rows], dtype=float)


job, data, net = sys.argv[1:]
with open(net) as file:
    state, symbol = json.load(file)["nodes"]
with open(data) as file:
    steps = np.array([[symbol["states"].index(cell)] for cell in file.read().split()[1:]])

# Scaling is the faster of its two implementations.
model = CategoricalHMM(n_components=len(state["states"]), implementation="scaling")
model.startprob_ = matrix(state["initial"])[0]
model.transmat_ = matrix(state["table"])
model.emissionprob_ = matrix(symbol["table"])
work = {"smooth": model.score_samples, "viterbi": model.decode}[job]
report(*timed(lambda: work(steps)[0]))
