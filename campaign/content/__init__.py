"""TOML in, checked and frozen definitions out; and the scenario writers."""
