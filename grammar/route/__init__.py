"""The steps of a route: plain ones from their rules, and loose ones by grouping their parts."""
