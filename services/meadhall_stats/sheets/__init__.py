"""Sums kept match by match in columns, for the filters that totals by variant and day cannot answer."""
