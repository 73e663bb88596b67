"""Learning affixes and inflection classes from a table of lemmas, forms and features."""
