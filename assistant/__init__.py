"""Play Ricochet Robots by typing or speaking."""
