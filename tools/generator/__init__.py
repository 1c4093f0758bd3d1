"""Writes the generated stubs from the installed Paddle. docs/maintainers/maintaining.md follows a signature through it."""
