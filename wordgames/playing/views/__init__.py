"""All of the drawing: the terminal, the boards, and the widgets that show them in Jupyter."""
