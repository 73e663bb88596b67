"""Lambda terms: reduction, types and notations."""
