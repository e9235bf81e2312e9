"""The names, numbers, pieces and cells in a line that no sentence of the grammar fits."""
