"""The arena: cubes fight over hidden fields, and each capture wears the other side down."""
