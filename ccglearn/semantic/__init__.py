"""A lexicon from sentences and their meanings. Start at `training`."""
