"""Measures of a model against gold data."""
