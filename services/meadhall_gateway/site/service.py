"""Wires the site."""

from meadhall.web.services import Service
from meadhall_gateway.site import client_routes, documentation, game_routes, text_routes

SERVICE = Service(
    name="site",
    blueprints=[game_routes.blueprint, documentation.blueprint, client_routes.blueprint, text_routes.blueprint],
    start=documentation.Documentation,
)
