"""Ways to spread work over cores and machines."""
