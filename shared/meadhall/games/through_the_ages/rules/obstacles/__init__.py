"""Why an action is not on offer. The offers alone decide that; these only find the words for it."""
