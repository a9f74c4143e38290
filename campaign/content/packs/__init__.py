"""Packs: folders of content as zip files, to hand to somebody else."""
