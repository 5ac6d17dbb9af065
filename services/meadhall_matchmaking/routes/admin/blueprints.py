"""All of `/v1/admin`. A new module of routes is listed here."""

from meadhall.web.blueprint import Blueprint
from meadhall_matchmaking.routes.admin import matches, oversight, players, reports, seating, tournaments

BLUEPRINTS: list[Blueprint] = [
    module.blueprint for module in (reports, players, matches, tournaments, oversight, seating)
]
