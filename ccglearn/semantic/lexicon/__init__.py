"""The factored lexicon, and guesses for words that it lacks."""
