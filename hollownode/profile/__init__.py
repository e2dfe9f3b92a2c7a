"""Internal. The profile format: schema, loading and instance types."""
