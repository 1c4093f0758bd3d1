"""Names, parameters and defaults, held against the installed Paddle."""
