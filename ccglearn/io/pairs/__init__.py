"""One reader for each format of sentences with meanings. Start at `reading`."""
