"""Internal. Kubernetes API basics: resources, paths, errors, names, quantities, timestamps and patches. No I/O."""
