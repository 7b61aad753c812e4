"""Runs a user's Python file for Searchlab: one line of JSON comes in, and one goes out.

It needs only the standard library of Python 3.8. interpreter.go is the other end.
"""
