"""Walhalla's English names as earlier releases had them: plain strings, where the game now has phrases."""

TERRAIN_NAMES = {"forest": "forest", "circle": "stone circle", "village": "village", "wheat": "wheat field"}
CARD_NAMES = {
    "axe": "Axe",
    "shield": "Shield",
    "banner": "Banner",
    **{f"tribute_{terrain}": f"{terrain.capitalize()} Tribute" for terrain in TERRAIN_NAMES},
}
FJORD_NAMES = {"A": "outside A", "AB": "between A and B", "BC": "between B and C", "C": "outside C"}
