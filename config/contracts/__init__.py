"""What outside programs and monitors rely on: shared routes, the OpenAPI documents, metrics."""
