"""Hints, the review of a game, the assistant, and the notation in which clues are typed."""
