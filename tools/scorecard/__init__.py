"""Hold the stubs against Paddle's documented examples: see docs/scorecard.md."""
