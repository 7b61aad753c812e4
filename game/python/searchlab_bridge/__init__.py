"""Runs a user's Python file for Searchlab."""
