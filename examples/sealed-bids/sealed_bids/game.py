"""What each viewer may know, and all else that the server asks of a game."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from meadhall import engine
from meadhall.engine import Chance, Seat, Sight, Viewer, say
from sealed_bids.rules import Auction, AuctionOptions, BidsOpened, Components, PrizesShuffled, SettingUp


class AuctionView(Struct, frozen=True):
    """`prizes_left` is sorted. `my_bid` is null for a spectator, and until the seat has bid."""

    prize: int | None
    prizes_left: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    have_bid: tuple[Seat, ...]
    my_bid: int | None


class SealedBids(engine.Game[Auction, AuctionView]):
    id = "sealed-bids"
    name = "Sealed Bids"
    designers = ("Merrill Flood",)
    summary = "Goofspiel: everybody bids a card in secret for each prize, and the highest card takes it."
    how_to_play = ("Each card can be bid once. If the highest bids are equal, the prize is lost. Most points win.",)
    min_players, max_players = 2, 4
    options_type, components_type, view_type = AuctionOptions, Components, AuctionView
    figures = (engine.Figure("points", "prizes", "Prizes"), engine.Figure("picks", "first_bid", "First bid"))

    def new_state(self, setup: engine.Setup[Components, AuctionOptions]) -> Auction:
        cards = range(1, len(setup.components.prizes) + 1)
        return Auction(setup, hands=[list(cards) for _ in range(setup.players)], scores=[0] * setup.players)

    def opening(self) -> SettingUp:
        return SettingUp()

    def scores(self, state: Auction) -> Sequence[int]:
        return state.scores

    def view(self, state: Auction, viewer: Viewer) -> AuctionView:
        return AuctionView(
            prize=state.prize,
            prizes_left=tuple(sorted(state.deck)),
            hands=tuple(map(tuple, state.hands)),
            scores=tuple(state.scores),
            have_bid=tuple(sorted(state.bids)),
            my_bid=None if viewer is None else state.bids.get(viewer),
        )

    def imagine(self, sight: Sight[AuctionView], chance: Chance) -> Auction:
        view = sight.view
        bids = {seat: chance.choice(view.hands[seat]) for seat in view.have_bid}
        if sight.seat is not None and view.my_bid is not None:
            bids[sight.seat] = view.my_bid
        hands = [list(hand) for hand in view.hands]
        return Auction(sight.setup, hands, list(view.scores), chance.shuffled(view.prizes_left), view.prize, bids)

    def secrets(self, state: Auction, viewer: Viewer) -> Mapping[str, object]:
        return {"prizes": state.deck, "bids": {seat: card for seat, card in state.bids.items() if seat != viewer}}

    def reshuffle(self, state: Auction, chance: Chance) -> Iterator[PrizesShuffled]:
        yield PrizesShuffled(tuple(chance.shuffled(state.deck)))

    def easy_action(self, sight: Sight[AuctionView], chance: engine.FastChance) -> engine.Action[Auction]:
        """The best card for the best prize, the second for the second, and so on. Hands and offers are sorted."""
        return sight.actions[sum(left < (sight.view.prize or 0) for left in sight.view.prizes_left)]

    def picture(self, view: AuctionView, components: Components, names: Sequence[str]) -> str:
        seats = zip(names, view.scores, view.hands, strict=True)
        lines = [f"{name}: {score} points, cards {list(hand)}" for name, score, hand in seats]
        return "\n".join([f"Prize: {view.prize or 'none'}. To come: {list(view.prizes_left)}", *lines])

    def tally(self, state: Auction, events: Sequence[engine.Event[Auction]]) -> list[engine.SeatFigures]:
        first = [event for event in events if isinstance(event, BidsOpened)][:1]
        return [
            engine.SeatFigures(
                side="bidder", points={"prizes": score}, picks={"first_bid": [str(bids.cards[seat]) for bids in first]}
            )
            for seat, score in enumerate(state.scores)
        ]

    def labels(self, components: Components) -> engine.Labels:
        return engine.Labels(
            options={"ties_cancel": say("Ties cancel")},
            reasons={"prizes_gone": say("The last prize is gone.")},
            sides={"bidder": say("Bidder")},
        )

    def broken_invariants(self, state: Auction) -> Iterator[str]:
        if any(len(hand) != len(state.deck) + (state.prize is not None) for hand in state.hands):
            yield "a hand does not have one card for each prize"
        if any(card not in state.hands[seat] for seat, card in state.bids.items()):
            yield "a bid is not from its seat's hand"

    def option_samples(self, players: int) -> Sequence[Mapping[str, object]]:
        return ({}, {"ties_cancel": True})
