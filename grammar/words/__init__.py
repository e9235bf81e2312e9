"""The vocabulary: the templates in this folder, and the code that reads them."""
