"""The five steps that find entries. Start at `learner`."""
