"""Charts. pyqtgraph is slow to import, so these modules are loaded when a chart is first needed."""
