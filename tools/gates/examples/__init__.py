"""Hold the stubs against Paddle's documented examples: see docs/maintainers/scorecard.md."""
