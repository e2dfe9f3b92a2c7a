"""Internal. The routes under `/metrics`. series.yaml lists what each serves."""
