"""Internal. How requests travel: HTTP/2, HTTP/1.1, TLS and proxies."""
