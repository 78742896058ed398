"""Compiled code: reply tables, scores of guesses and the exact search. Only here is numba used."""
