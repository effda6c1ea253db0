"""How fast Baton is, beside its peers. Run `python -m benchmarks.speed --help`."""
