"""Text for people: phrases, and the translator that puts them into a language."""
