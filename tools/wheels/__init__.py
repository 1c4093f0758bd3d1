"""The build hook of the folders in releases/, and the differences that it applies."""
