"""The checks that hold the stubs to the truth: a folder for each, with its baseline."""
