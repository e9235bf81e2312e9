"""What each Command does, one module for each family of them."""
