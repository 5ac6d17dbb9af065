"""The English words that the shipped games had in earlier releases, where they now have phrases."""
