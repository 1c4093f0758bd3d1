"""`python -m paddle_stubs`."""

import sys

from paddle_stubs.cli import main

if __name__ == "__main__":
    sys.exit(main())
