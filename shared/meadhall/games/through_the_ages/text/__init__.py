"""The words that labels and events share, and the catalogue with its card texts."""
