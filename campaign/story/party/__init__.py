"""What the party carries from one chapter to the next."""
