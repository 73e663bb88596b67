"""Errors, progress, and what the compiled kernels share."""
