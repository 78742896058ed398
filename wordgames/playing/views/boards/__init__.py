"""Boards: the controllers that take moves, the HTML that they draw, and the scripts in web/."""
