"""What joins games into a run: chapters, camp, rewards and the seats at a duel."""
