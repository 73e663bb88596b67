"""Readers and writers, the model file and downloads."""
