"""The screens around the games: title, set-up, saves, rules and settings."""
