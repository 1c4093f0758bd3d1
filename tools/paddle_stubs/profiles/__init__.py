"""The profiles, one stub each. All export the same switches, and only checkers read them."""
