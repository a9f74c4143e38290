"""The map screen: its drawing, its panels and its controls."""
