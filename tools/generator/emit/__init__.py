"""The last stage: from the model to formatted stub files."""
