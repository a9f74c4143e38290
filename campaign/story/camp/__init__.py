"""The camp between two chapters: a reward, a story choice, loadouts and the difficulty."""
