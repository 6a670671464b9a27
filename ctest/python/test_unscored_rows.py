"""A row that cannot be scored never becomes a class or a score inside scikit-learn's wrappers."""

import warnings
from typing import Any

import numpy as np
import pytest
from python_support import penguins, wave
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import BaggingClassifier, VotingClassifier
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.multiclass import OneVsRestClassifier
from sklearn.utils import get_tags

from neuralspec import NeuralClassifier, NeuralRegressor, RangeWarning

pytestmark = pytest.mark.filterwarnings("ignore::neuralspec.NeuralWarning")


@pytest.mark.parametrize("wrap", [
    lambda it: it, lambda it: BaggingClassifier(it, n_estimators=3, random_state=1),
    lambda it: VotingClassifier([("it", it)], voting="soft"),
    lambda it: VotingClassifier([("it", it)]), lambda it: CalibratedClassifierCV(it, cv=2),
    OneVsRestClassifier])
def test_a_missing_cell_is_an_error_or_is_scored(wrap: Any) -> None:
    X = wave()[0][["a", "b"]].to_numpy()
    new = [[-1.5, np.nan], [1.5, np.nan]]
    with pytest.raises(ValueError, match="informative_missing=True|NaN"):
        wrap(NeuralClassifier(cross_validate=0)).fit(X, X[:, 0] > 0).predict(new)
    coding = NeuralClassifier(cross_validate=0, informative_missing=True)
    assert list(wrap(coding).fit(X, X[:, 0] > 0).predict(new)) == [False, True]


def test_a_search_names_the_remedy_or_has_true_scores() -> None:
    search = GridSearchCV(NeuralClassifier(cross_validate=0), {"tanh": [1, 2]}, scoring="accuracy",
                          cv=2)
    with pytest.raises(ValueError, match="informative_missing=True"):
        search.fit(*penguins("species"))
    search.set_params(estimator__informative_missing=True).fit(*penguins("species"))
    assert (search.cv_results_["mean_test_score"] > 0.6).all()


def test_a_fold_that_saw_no_missing_level() -> None:
    X, y = wave()
    X.loc[0, "g"] = None
    classifier = NeuralClassifier(informative_missing=True, cross_validate=0)
    assert (cross_val_score(classifier, X, y > 1, scoring="roc_auc", cv=3) > 0.9).all()
    assert np.isfinite(classifier.fit(X[1:], y[1:] > 1).predict_proba(X.assign(g=np.nan))).all()


@pytest.mark.parametrize("cell, dtype, scoring", [
    ("rare", "str", None), ("rare", "category", "neg_mean_squared_error"),
    ("rare", object, ["r2", "neg_max_error"]), (None, object, "r2")])
def test_a_rare_cell_stops_a_search_at_first(cell: Any, dtype: Any, scoring: Any) -> None:
    X, y = wave()
    X.loc[50, "g"] = cell
    search = GridSearchCV(NeuralRegressor(cross_validate=0), {"tanh": [2]}, scoring=scoring, cv=3,
                          refit=False)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        with pytest.raises(UserWarning, match="informative_missing=True"):
            search.fit(X.astype({"g": dtype}), y)
        X.loc[50, "g"] = None  # as the error says
        search.set_params(estimator__informative_missing=True).fit(X.astype({"g": dtype}), y)
    assert all(np.isfinite(scores).all() for name, scores in search.cv_results_.items()
               if name.startswith("mean_test"))


def test_an_unseen_level_names_the_remedies() -> None:
    X, y = wave()
    regressor = NeuralRegressor(cross_validate=0).fit(X, y)
    for call in (regressor.predict, lambda new: regressor.score(new, y)):
        with pytest.raises(ValueError, match='"z".*informative_missing=True.*strict=False'):
            call(X.assign(g="z"))


def test_the_tags_follow_the_parameters_and_the_model() -> None:
    for coded in (False, True):
        regressor = NeuralRegressor(informative_missing=coded, cross_validate=0).fit(*wave())
        for estimator in (regressor, NeuralRegressor.from_model(regressor.model_)):
            assert get_tags(estimator).input_tags.allow_nan == coded


@pytest.mark.filterwarnings("error")
def test_rows_outside_the_training_range() -> None:
    X, y = wave()
    regressor = NeuralRegressor(cross_validate=0).fit(X, y)
    regressor.predict(X)
    for predict in (regressor.predict, regressor.model_.predict):
        with pytest.warns(RangeWarning, match='lie outside the training range; "a" is outside'):
            predict(X.assign(a=1000 * X["a"]))
