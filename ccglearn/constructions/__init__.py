"""Phrases and frames from plain text, by minimum description length. Start at `training`."""
