"""Swaps one argument at a time in calls that run, and holds the stubs to the outcome."""
