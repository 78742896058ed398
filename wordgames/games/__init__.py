"""Rules only, a short file a game."""
