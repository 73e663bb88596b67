"""Counts, n-grams, log-linear weights and clustering, for every learner."""
