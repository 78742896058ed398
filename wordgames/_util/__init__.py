"""Utilities that know nothing of games."""
