"""Long runs over many deals: local processes, Dask, and checkpoints."""
