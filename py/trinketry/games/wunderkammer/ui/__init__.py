"""How Wunderkammer is shown and told."""
