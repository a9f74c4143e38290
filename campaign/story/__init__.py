"""What joins games into a playthrough: chapters, camp, rewards and the seats at a duel."""
