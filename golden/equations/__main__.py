"""Lets the folder run as a program from anywhere: python3 golden/equations."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[1])
    from equations.cli import main

    sys.exit(main())
