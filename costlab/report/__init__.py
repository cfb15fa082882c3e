"""Results as tables, pages, plots and exports. Nothing here loads MLIR."""
