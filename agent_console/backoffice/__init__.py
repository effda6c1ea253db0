"""Where a shop is set up and run: knowledge, gaps, reports, staff and settings."""
