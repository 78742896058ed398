"""Stored files. `import wordgames` leaves these until something is saved or loaded."""
