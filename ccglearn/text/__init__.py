"""Tokens, letter case and prose."""
