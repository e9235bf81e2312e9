"""Boards, slides and goals: immutable, with no English and no input or output."""
