"""Trains oxo's networks. docs/training.md is the manual."""
