"""The errors that the types cause in published projects."""
