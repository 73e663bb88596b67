"""What is learned, and its use in parsing."""
