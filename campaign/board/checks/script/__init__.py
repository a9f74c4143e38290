"""Warnings that follow a script through. Only `campaign check` asks for them, once there is no error."""
