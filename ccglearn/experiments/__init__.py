"""Running a plan of experiments, and summing up its results."""
