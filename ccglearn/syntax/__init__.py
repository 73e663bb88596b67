"""A categorial lexicon from raw sentences. Start at `training`."""
