"""Stems and affixes from raw words. Start at `training`."""
