"""Arrays and data frames as the binding's columns. Their dtypes are read here, and not their cells.

pandas declares no types, so its objects are `Any`.
"""

from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any, Literal

import numpy as np
import pandas as pd

from . import _core

Type = Literal["continuous", "categorical"]

_NUMBERS = {"integer", "floating", "mixed-integer-float", "decimal", "empty"}
_TIMES = {"datetime64", "datetime", "date", "timedelta64", "timedelta", "time", "period"}


def text_of(value: object) -> str:
    """A label. 4.0 is "4", since pandas makes floats of whole numbers once one is missing."""
    if isinstance(value, (float, np.floating)) and abs(float(value)) < 1e15 and value == int(value):
        return str(int(value))
    return value.decode() if isinstance(value, bytes) else str(value)


def texts_of(values: object) -> list[str]:
    """Of None, of one value or of several."""
    if values is None:
        return []
    several = isinstance(values, Iterable) and not isinstance(values, (str, bytes))
    return [text_of(value) for value in (values if several else [values])]  # type: ignore


def frame_of(table: Any, name: str, *, may_be_vector: bool = False) -> Any:
    """A data frame of at least one row and column, on the same memory where that can be."""
    if hasattr(table, "toarray"):
        raise TypeError(f"{name} is sparse, and dense data is required; use {name}.toarray()")
    if may_be_vector and isinstance(table, (pd.Series, pd.Index, pd.api.extensions.ExtensionArray)):
        table = pd.Series(table).to_frame()
    elif not isinstance(table, pd.DataFrame):
        table = _frame_of_array(table, name, may_be_vector)
    for count, things in zip(table.shape, ("sample(s)", "feature(s)")):
        if count == 0:
            raise ValueError(f"{name} has 0 {things} (shape={table.shape}) while a minimum of 1 is "
                             "required.")
    return table


def _frame_of_array(table: Any, name: str, may_be_vector: bool) -> Any:
    if hasattr(table, "columns"):  # another library's frame, whose columns differ in type
        return pd.DataFrame({column: np.asarray(table[column]) for column in table.columns})
    array = np.asarray(table)
    if array.dtype.kind in "US":  # a list's numbers and NaNs must not become text
        array = np.asarray(table, dtype=object)
    if array.ndim != 2 and not (may_be_vector and array.ndim == 1):
        raise ValueError(f"{name} has the shape {array.shape}, and must be a table. Reshape your "
                         "data with reshape(-1, 1) for one column, or reshape(1, -1) for one row.")
    frame = pd.DataFrame(array, dtype=array.dtype, copy=False)
    if array.ndim == 1 and getattr(table, "name", None):  # another library's series
        frame.columns = [table.name]
    if isinstance(table, np.ma.MaskedArray) and table.mask.any():
        frame = frame.mask(table.mask.reshape(frame.shape))
    # In an array of strings, a number can only be written as one.
    frame.attrs["untyped"] = getattr(getattr(table, "dtype", None), "kind", None) in ("U", "S")
    return frame


def has_names(frame: Any) -> bool:
    return all(isinstance(name, str) for name in frame.columns)


def columns_in(frame: Any) -> list[Any]:
    return [series for _, series in frame.items()]


def coded(series: Any) -> tuple[Any, Any]:
    """Each row's index into the distinct values, or NaN; and those values."""
    try:
        codes, values = pd.factorize(series)
    except TypeError as error:
        raise TypeError(f"column {series.name!r}: each argument must be a string or a number, "
                        f"not an {error}") from None
    return np.where(codes < 0, np.nan, codes), values


def declared_order(series: Any) -> list[str] | None:
    return texts_of(series.dtype.categories) if getattr(series.dtype, "ordered", False) else None


def _label_among(levels: Sequence[str], value: object) -> str:
    """Of two levels such as FALSE and TRUE, or 0 and 1, both True and 1 stand for the second."""
    if len(levels) == 2 and isinstance(value, (Real, np.bool_)) and value in (0, 1):
        by_word = {level.lower(): level for level in levels}
        for words in (("false", "true"), ("f", "t"), ("0", "1")):
            if by_word.keys() == set(words):
                return by_word[words[bool(value)]]
    return text_of(value)


def column_of(series: Any, name: str, wanted: Type | None = None, levels: Sequence[str] = (),
              ordered: bool = False) -> _core.Column:
    """Without `wanted`, numbers are continuous, and text, booleans and categoricals are not."""
    kind = pd.api.types.infer_dtype(series, skipna=True)
    if kind == "complex":
        raise ValueError(f'Complex data not supported, as in column "{name}"')
    if kind in _TIMES and wanted != "categorical":
        raise ValueError(f'column "{name}" holds dates or times; turn them into numbers or text')
    if (kind in _NUMBERS and wanted != "categorical"
            or kind == "boolean" and wanted == "continuous"):
        single = str(series.dtype).lower() == "float32"
        return _core.Column(name, series.to_numpy(np.float64, na_value=np.nan), single=single)
    codes, values = coded(series)
    labels = [_label_among(levels, value) for value in values]
    if wanted is None and kind in ("boolean", "categorical"):
        wanted = "categorical"
    if kind == "categorical" and wanted == "categorical" and not levels:
        levels = labels
    is_text = kind in ("string", "bytes") and not series.attrs.get("untyped")
    return _core.Column(name, codes, labels, wanted, is_text, levels, ordered)


def row_column(values: Any, name: str, rows: int, wanted: Type | None) -> _core.Column | None:
    """Of an argument such as sample_weight, which has one value for each row."""
    if values is None:
        return None
    if np.isscalar(values):
        values = [values] * rows
    frame = frame_of(values, name, may_be_vector=True)
    if frame.shape != (rows, 1):
        raise ValueError(f"{name} has the shape {frame.shape}; give one value for each of the "
                         f"{rows} rows")
    series = frame.iloc[:, 0].astype(object) if wanted is None else frame.iloc[:, 0]
    return column_of(series, name, wanted)
