"""Boards as Jupyter widgets."""
