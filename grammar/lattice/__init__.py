"""A line as words, and every reading that each stretch of them offers."""
