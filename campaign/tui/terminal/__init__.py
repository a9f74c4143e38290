"""What the terminal itself does: its key codes, and stopping for the shell."""
