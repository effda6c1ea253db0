"""Reading a customer's message: which rules it fires, and what it is about."""
