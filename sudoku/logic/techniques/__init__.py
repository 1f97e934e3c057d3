"""Ways of reasoning that a player can follow, a file per family."""
