"""Makes a card's text from its components, and so says what each word of the card vocabulary means.

Every template is a noun phrase, a whole main clause with no capital or full stop, or a frame that sets whole clauses
under a heading or side by side. No code looks at the words.
"""
