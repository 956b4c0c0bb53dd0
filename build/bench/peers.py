"""Times one job in scikit-learn, as jobs/jobs.go does: peers.py PEER JOB FILE..."""

import sys

import pandas
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import CategoricalNB

from timing import report, timed


def classify(data, target, predict):
    def accuracy():
        frame = pandas.read_csv(data, dtype="category", keep_default_na=False).apply(lambda column: column.cat.codes)
        labels = frame.pop(target).to_numpy()
        model = CategoricalNB(min_categories=frame.max().to_numpy() + 1)
        return float((predict(model, frame.to_numpy(), labels) == labels).mean())

    return timed(accuracy)


jobs = {
    "predict": lambda *args: classify(*args, lambda model, x, y: model.fit(x, y).predict(x)),
    "folds": lambda *args: classify(*args, lambda model, x, y: cross_val_predict(model, x, y, cv=10)),
}
report(*jobs[sys.argv[2]](*sys.argv[3:]))
