"""Learning a lexicon from sentences and their meanings. Start at `learner`."""
