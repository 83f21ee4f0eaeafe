"""Running the game in watched processes, on this machine or on a Dask cluster."""
