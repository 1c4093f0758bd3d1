"""Checks that hold the stubs against the installed Paddle."""
