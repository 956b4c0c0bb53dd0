"""Times one job in scikit-learn, as jobs/jobs.go does: peers.py PEER JOB FILE..."""

import sys

import numpy
import pandas
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB

from timing import report, timed


def classify(data, target, predict):
    def accuracy():
        frame = pandas.read_csv(data, dtype="category", keep_default_na=False).apply(lambda column: column.cat.codes)
        labels = frame.pop(target).to_numpy()
        model = CategoricalNB(min_categories=frame.max().to_numpy() + 1)
        return float((predict(model, frame.to_numpy(), labels) == labels).mean())

    return timed(accuracy)


def classify_numbers(data, target, predict):
    def accuracy():
        frame = pandas.read_excel(data) if data.endswith(".xlsx") else pandas.read_csv(data)
        labels = pandas.factorize(frame.pop(target))[0]
        return float((predict(frame, labels) == labels).mean())

    return timed(accuracy)


def in_bins(frame, labels):
    # KBinsDiscretizer closes its bins on the other side, which differs wherever many numbers are equal.
    def binned(column):
        cuts = numpy.unique(numpy.quantile(column, [0.2, 0.4, 0.6, 0.8]))
        return numpy.searchsorted(cuts, column)

    bins = numpy.array([binned(column.to_numpy()) for _, column in frame.items()]).T
    return CategoricalNB().fit(bins, labels).predict(bins)


def by_bell_curves(frame, labels):
    numbers = frame.to_numpy(dtype=float)
    return GaussianNB(var_smoothing=0).fit(numbers, labels).predict(numbers)


def by_words(frame, labels):
    counts = CountVectorizer().fit_transform(frame.iloc[:, 0])
    return MultinomialNB().fit(counts, labels).predict(counts)


jobs = {
    "predict": lambda *args: classify(*args, lambda model, x, y: model.fit(x, y).predict(x)),
    "bins": lambda *args: classify_numbers(*args, in_bins),
    "gaussian": lambda *args: classify_numbers(*args, by_bell_curves),
    "words": lambda *args: classify_numbers(*args, by_words),
    "folds": lambda *args: classify(*args, lambda model, x, y: cross_val_predict(model, x, y, cv=10)),
}
report(*jobs[sys.argv[2]](*sys.argv[3:]))
