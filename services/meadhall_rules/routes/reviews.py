"""Asking for the review of a finished match, and fetching it."""

from flask import Response

from meadhall.web.authentication import optional_caller, required_caller
from meadhall.web.blueprint import Blueprint
from meadhall.web.language import request_language
from meadhall.web.openapi import TOKEN_OPTIONAL, TOKEN_REQUIRED
from meadhall.web.replies import json_reply
from meadhall_rules.presenter.replies import ReviewReply
from meadhall_rules.reviews import review_of
from meadhall_rules.routes.inputs import MATCH_PATH, match_in_path

blueprint = Blueprint("reviews", __name__, url_prefix=MATCH_PATH, description="A bot's opinion of a finished match.")


@blueprint.route("/review", methods=["POST"])
@blueprint.replies(ReviewReply)
@blueprint.replies(ReviewReply, status=202, description="It is being computed.", headers=["Retry-After"])
@blueprint.doc(security=TOKEN_REQUIRED, operationId="requestReview")
def request_review(game_id: str, match_id: str) -> Response:
    """Ask for a review

    It is computed once, at low priority, and kept.
    """
    caller = required_caller()
    return _reply(review_of(*match_in_path(game_id, match_id), caller, may_start=True, language=request_language.get()))


@blueprint.route("/review", methods=["GET"])
@blueprint.replies(ReviewReply)
@blueprint.replies(ReviewReply, status=202, description="It is being computed.", headers=["Retry-After"])
@blueprint.doc(security=TOKEN_OPTIONAL, operationId="getReview")
def get_review(game_id: str, match_id: str) -> Response:
    """The review, once somebody has asked for it

    For each decision: every seat's estimated chance of winning, and what the hard bot would have played.
    """
    caller = optional_caller()
    return _reply(
        review_of(*match_in_path(game_id, match_id), caller, may_start=False, language=request_language.get())
    )


def _reply(review: bytes | None) -> Response:
    if review is None:
        return json_reply(ReviewReply(status="pending"), 202, {"Retry-After": "1"})
    return Response(review, content_type="application/json")
