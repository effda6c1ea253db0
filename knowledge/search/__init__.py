"""Finds the section that answers a question. docs/accuracy.md explains the method."""
