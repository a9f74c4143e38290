"""The run being played: undo, saves, migrations and replay."""
