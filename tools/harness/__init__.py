"""What the tests, gates and benchmarks share: running checkers and making environments."""
