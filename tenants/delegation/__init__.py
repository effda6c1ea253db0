"""Short-lived tokens with which an API client acts for a customer, or for itself."""
