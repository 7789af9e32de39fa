"""How the story is painted. `plates` brings pyqtgraph, so it is loaded when a chart is first needed."""
