"""The compiled search. Importing any module here imports numba or numpy."""
