"""Work that outlives a request. Its state is on a row; a queued task only wakes a worker to look at that row."""
