"""The steps of `make up`. They run on the operator's host: Python 3.9 and its standard library alone."""
