"""Ways of writing terms, one file each."""
