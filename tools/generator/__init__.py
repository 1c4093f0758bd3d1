"""Writes the generated stubs from the installed Paddle. docs/maintaining.md follows a signature through it."""
