"""Help with a game that is played elsewhere."""

from wordgames.playing.assistant.assistant import Assistant, assistant_for, assistant_reading

__all__ = ["Assistant", "assistant_for", "assistant_reading"]
