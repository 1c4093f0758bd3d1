"""What a maintainer writes for the generator: overrides and tables."""

from pathlib import Path

INPUTS = Path(__file__).parent
