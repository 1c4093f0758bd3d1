"""Whether the checkers name the culprit of a common slip, and how much mypy prints about it."""
