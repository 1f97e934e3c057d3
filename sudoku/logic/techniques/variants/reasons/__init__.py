"""The words for a step on variant rules. Start at one_rule.py. No search depends on these."""
