"""The card battle's table."""
