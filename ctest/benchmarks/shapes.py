"""Made-up tables with patterns that a fit easily misses.

The search's constants are set on DEVELOPMENT. BENCHMARK is only for reporting.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy import cos, exp, hypot, pi, sign, sin


@dataclass
class Shape:
    rows: int
    nodes: int
    inputs: int
    span: tuple[float, float]  # each input is uniform on it
    noise: float
    pattern: Callable[..., Any]  # of the first inputs; the others are idle
    classes: bool = False  # the response is whether pattern + noise is positive

    def draw(self, seed: int) -> dict[str, Any]:
        rng = np.random.default_rng(seed)
        x = rng.uniform(*self.span, (self.inputs, self.rows))
        y = self.pattern(*x) + self.noise * rng.normal(size=self.rows)
        return {**{f"x{index + 1}": column for index, column in enumerate(x)},
                "y": np.where(y > 0, "u", "v") if self.classes else y}


DEVELOPMENT = {
    "two periods, 5 nodes": Shape(300, 5, 1, (0, 4 * pi), 0.1, sin),
    "one and a half periods, 3 nodes": Shape(200, 3, 1, (0, 3 * pi), 0.1, sin),
    "four periods": Shape(400, 12, 1, (0, 8 * pi), 0.2, cos),
    "eight periods": Shape(1000, 30, 1, (0, 16 * pi), 0.1, sin),
    "short noisy wave": Shape(120, 10, 1, (0, 6 * pi), 0.3, sin),
    "wave on a slope": Shape(400, 10, 1, (0, 20), 0.1, lambda a: 0.15 * a + sin(a)),
    "chirp": Shape(500, 15, 1, (0, 5), 0.1, lambda a: sin(a * a)),
    "wave, idle inputs": Shape(600, 10, 5, (-1, 1), 0.1, lambda a, *_: cos(7 * a)),
    "wave, many idle inputs": Shape(800, 10, 10, (-1, 1), 0.1, lambda a, *_: cos(6 * a)),
    "wave and slopes": Shape(600, 12, 7, (-1, 1), 0.1, lambda a, b, c, *_: cos(8 * a) + b - c),
    "slanted wave on a slope": Shape(600, 8, 5, (-1, 1), 0.1,
                                     lambda a, b, c, d, e: sin(3 * (a + b + c + d)) + 2 * e),
    "product of waves": Shape(800, 16, 5, (-1, 1), 0.1, lambda a, b, *_: sin(3 * a) * cos(4 * b)),
    "slanted wave": Shape(500, 10, 3, (-1, 1), 0.1, lambda a, b, c: sin(4 * (a + b - c))),
    "two waves": Shape(250, 14, 2, (-1, 1), 0.05, lambda a, b: cos(8 * a) + sin(7 * b)),
    "three waves": Shape(400, 16, 3, (0, 1), 0.1,
                         lambda a, b, c: cos(12 * a) + cos(10 * b) + sin(13 * c)),
    "egg crate": Shape(600, 16, 2, (-4, 4), 0.05, lambda a, b: sin(a) * cos(b)),
    "rings": Shape(600, 15, 2, (-1, 1), 0.1, lambda a, b: cos(7 * hypot(a, b))),
    "product of three": Shape(400, 8, 4, (-1, 1), 0.03, lambda a, b, c, _: a * b * c),
    "saddle, 3 nodes": Shape(200, 3, 2, (-1, 1), 0.05, lambda a, b: a * b),
    "narrow bump": Shape(400, 6, 2, (-2, 2), 0.02, lambda a, b: exp(-4 * (a * a + b * b))),
    "striped classes": Shape(500, 10, 2, (0, 12), 0.2, lambda a, b: sin(a + b / 2), True),
    "chequered classes": Shape(600, 12, 2, (0, 3 * pi), 0.05, lambda a, b: sin(a) * sin(b), True),
    "parity classes": Shape(500, 8, 4, (-1, 1), 0.3, lambda a, b, c, _: sign(a * b * c), True),
    "spiral classes": Shape(600, 15, 2, (-1, 1), 0.2,
                            lambda a, b: sin(np.arctan2(a, b) + 7 * hypot(a, b)), True),
}

BENCHMARK = {
    "sine": Shape(600, 20, 1, (0, 10 * pi), 0.1, sin),
    "sine, 3 nodes": Shape(300, 3, 1, (-pi, pi), 0.1, lambda a: sin(1.5 * a)),
    "damped wave": Shape(400, 12, 1, (0, 4), 0.03, lambda a: exp(-a / 2) * cos(2 * pi * a)),
    "square wave": Shape(500, 10, 1, (0, 8 * pi), 0.1, lambda a: sign(sin(a))),
    "ripples": Shape(200, 12, 2, (-1, 1.5), 0,
                     lambda a, b: a * a + b * b - 10 * (cos(2 * pi * a) + cos(2 * pi * b))),
    "sombrero": Shape(600, 12, 2, (-8, 8), 0.02, lambda a, b: np.sinc(hypot(a, b) / pi)),
    "wave of a product": Shape(500, 12, 3, (-2, 2), 0.1, lambda a, b, _: sin(2 * a * b)),
    "Friedman 1": Shape(400, 8, 8, (0, 1), 1, lambda a, b, c, d, e, *_: (
        10 * sin(pi * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e)),
    "ring classes": Shape(500, 10, 2, (-1, 1), 0.2, lambda a, b: cos(8 * hypot(a, b)), True),
}
