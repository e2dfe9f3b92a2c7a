"""Internal. Kubernetes' own vocabulary: API paths, names, quantities, timestamps and patches. Nothing here does I/O."""
