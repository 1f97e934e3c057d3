"""What all readers share: lines of text from bytes, and a puzzle from the text of its cells."""
