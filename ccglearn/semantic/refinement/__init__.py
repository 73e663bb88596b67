"""Features such as `S[have]` and agreement, learned from derivations."""
