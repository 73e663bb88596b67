"""Learning stems, affixes and their categories from raw words. Start at `training`."""
