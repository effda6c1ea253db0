"""Notification channels: setting them up, wording a message, and sending it."""
