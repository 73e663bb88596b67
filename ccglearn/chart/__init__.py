"""CKY, the packed forest and its queries."""
