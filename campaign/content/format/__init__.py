"""The shapes that definitions give the formats, and what to tell an author whose data has another."""
