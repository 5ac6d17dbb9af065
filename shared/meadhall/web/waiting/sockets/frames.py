"""The frames of a socket, beside the messages that an event stream has too."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

from meadhall.presenting import Moment, about, of_the_game
from meadhall.web.problems import ProblemReply

FrameId = Annotated[str, about("Any text. It comes back as `ack`.")]


class ActFrame(TypedDict):
    """Plays an action, as a post to `actions` does."""

    type: Literal["act"]
    id: FrameId
    decision: str
    action: Annotated[dict[str, Any], of_the_game("PostedAction")]


class PingFrame(TypedDict):
    """For a client that cannot see the protocol's own pings, to learn that the socket is alive."""

    type: Literal["ping"]
    id: FrameId
    background: NotRequired[Annotated[bool, about("The player is not looking, so notices may be sent to them.")]]


class AckFrame(TypedDict):
    """Answers a client's frame. A move's `ack` may come in the frame of the newest version instead."""

    ack: Annotated[str | None, about("The frame's `id`; null if it had none that could be read.")]
    problem: NotRequired[Annotated[ProblemReply, about("The frame was refused.")]]
    server_time: NotRequired[Annotated[Moment, about("In answer to a ping.")]]
