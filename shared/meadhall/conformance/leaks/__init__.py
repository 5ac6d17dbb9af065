"""Holds what a viewer is told of a move against what the game says is still hidden from them after it.

Two worlds differ in one draw: a hidden card, a die, or a rival's choice. If that changes both what the viewer is told
and their `secrets`, while their view never shows it, they were told a secret. No mark on an event excuses that.
"""
