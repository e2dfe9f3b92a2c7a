"""Internal. The wire: credentials, HTTP/2, HTTP/1.1, protobuf, retries and list-and-watch."""
