"""The derivation tree and its drawings."""
