"""Writes the generated stubs from the installed Paddle: see docs/maintainers/maintaining.md."""
