"""Playing: one state for each way to play, and two thin views of it."""
