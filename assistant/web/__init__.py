"""The page: one more front end to the same conversation, with a seat on every device."""
