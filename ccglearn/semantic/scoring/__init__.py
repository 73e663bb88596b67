"""Ranking parses, and saying how sure the best is."""
