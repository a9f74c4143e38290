"""The map's rule language: what each selector, condition, modifier and effect does, and how it reads."""
