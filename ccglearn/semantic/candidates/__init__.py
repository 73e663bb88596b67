"""The entries that `parse` tries for a form: its own, lent ones, and guesses."""
