"""From a photo or a screenshot to a puzzle. Needs the `photo` extra."""
