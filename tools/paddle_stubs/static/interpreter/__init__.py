"""Run a program on descriptions of values: eagerly, and as Paddle's converter would from each conversion on."""
