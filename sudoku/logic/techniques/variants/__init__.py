"""Techniques for the rules beyond houses. They work from primitives, so any rule has them.

parts.py cuts each rule into *parts*, and a part's *fillings* are the ways to fill its cells. A
technique removes what no filling uses. reasons/ then puts the step into words.
"""
