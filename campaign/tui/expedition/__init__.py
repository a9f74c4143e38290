"""The screens of an expedition: the ways in, and the trail."""
