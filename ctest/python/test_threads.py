"""A fit shares its process: with other threads, signals, forked children and NumPy."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest
from python_support import run, wave
from threadpoolctl import threadpool_info, threadpool_limits

from neuralspec import NeuralRegressor

TABLE = """
import numpy as np
from neuralspec import NeuralRegressor
X = np.random.default_rng(1).normal(size=(20000, 10))
y = np.sin(3 * X).sum(axis=1)
"""


@pytest.mark.parametrize("threads", [1, 2])
def test_other_threads_run_during_a_fit_and_ctrl_c_stops_it(threads: int) -> None:
    # The fit would take days. The timer's thread prints only if it gets the GIL meanwhile.
    script = TABLE + f"""
import signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
regressor = NeuralRegressor(tanh=100, tours=10000, n_jobs={threads})
threading.Timer(1, print, ["fitting"], dict(flush=True)).start()
try:
    regressor.fit(X, y)
except KeyboardInterrupt:
    print("stopped", hasattr(regressor, "n_features_in_"))
print(regressor.set_params(tanh=1, tours=1).fit(X[:50], y[:50]).n_features_in_)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as fit:
        watchdog = threading.Timer(60, fit.kill)
        watchdog.start()
        assert fit.stdout
        started = fit.stdout.readline()
        fit.send_signal(signal.SIGINT)
        rest = fit.stdout.read()
        watchdog.cancel()
    assert started + rest == "fitting\nstopped False\n10\n"


def test_ctrl_c_stops_the_transforms_before_the_first_iterate() -> None:
    # They would take many minutes.
    run(sys.executable, "-c", TABLE + """
import signal
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.alarm(1)
try:
    NeuralRegressor(transform_covariates=True, kfold=100, n_jobs=2).fit(np.tile(X, 10), y)
except KeyboardInterrupt:
    pass
""", timeout=60)


def test_a_forked_child_fits_on_threads_after_its_parent_did() -> None:
    run(sys.executable, "-c", TABLE + """
import multiprocessing
def model(_):
    return NeuralRegressor(tours=2, n_jobs=2).fit(X[:700], y[:700]).model_.to_json()
own = model(0)
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.map_async(model, [0]).get(60) == [own]
""")


def test_fits_at_once_agree_and_leave_numpy_its_threads() -> None:
    def predictions(_: int) -> Any:
        X, y = wave()
        return NeuralRegressor(tours=2).fit(X, y).predict(X)
    with threadpool_limits(3, "blas"), ThreadPoolExecutor(3) as pool:
        for result in pool.map(predictions, range(3)):
            np.testing.assert_array_equal(result, predictions(0))
        assert {it["num_threads"] for it in threadpool_info() if it["user_api"] == "blas"} == {3}
