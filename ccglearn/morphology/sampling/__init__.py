"""Sampling lexicons of morphs. Start at `sampler`."""
