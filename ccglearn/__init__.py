"""Learn categorial grammars, and parse with them."""
