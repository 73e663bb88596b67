"""A lexicon as a parser: its parses, verdicts and faults."""
