"""The game as JSON for the page, in parts that are sent only to those who may see them."""
