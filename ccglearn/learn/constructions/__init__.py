"""Learning phrases and frames from plain text, by minimum description length."""
