"""Looking over the shoulder of the rules, for authors: what was tested, and what never came up."""
