"""The gettext catalogues: reading them, choosing a language, and keeping them in step with the source."""
