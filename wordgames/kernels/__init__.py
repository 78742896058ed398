"""Compiled code that the core uses when numba is there, and that the search builds on."""
