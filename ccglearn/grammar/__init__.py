"""Categories, rules and the lexicon."""
