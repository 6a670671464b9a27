"""Stands in for functions of a system library, in a program under test."""
import os


def preloading(test, source, *flags):
    """An environment in which the C++ `source` is loaded ahead of every library."""
    test.write("shim/shim.cpp", source)
    test.run_program("c++", "-shared", "-fPIC", "-o", "shim/shim.so", "shim/shim.cpp", *flags)
    return {**os.environ, "LD_PRELOAD": str(test.folder / "shim/shim.so"),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}
