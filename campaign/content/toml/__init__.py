"""What the TOML parser does not give: limits, the causes of its errors, and the line of a key."""
