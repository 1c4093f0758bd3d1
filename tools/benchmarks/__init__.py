"""Benchmarks. Each gives ratios from one run."""
