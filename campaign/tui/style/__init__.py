"""How text is shown: colour themes, glyphs, cell widths and Markdown."""
