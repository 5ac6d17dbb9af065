"""The `permessage-deflate` extension, keeping neither a compressor nor a decompressor between messages."""

from collections.abc import Sequence

from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

from meadhall.web.waiting.deflate import deflate

LEAST_BYTES = 100
"""A shorter message, such as an ack, goes as it is, and so leaves the history alone."""
_FLUSH_MARK_BYTES = 4


class _Deflate(PerMessageDeflate):
    def __init__(self, agreed: PerMessageDeflate) -> None:
        super().__init__(True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits)
        self._keeps_history = not agreed.local_no_context_takeover
        self._history = b""

    def encode(self, frame: Frame) -> Frame:
        """We send no message in fragments."""
        if frame.opcode is not Opcode.TEXT or len(frame.data) < LEAST_BYTES:
            return frame
        blocks, history = deflate(self._history, bytes(frame.data), self.local_max_window_bits)
        if self._keeps_history:
            self._history = history
        return Frame(Opcode.TEXT, blocks[:-_FLUSH_MARK_BYTES], rsv1=True)


class DeflateFactory(ServerPerMessageDeflateFactory):
    def __init__(self) -> None:
        super().__init__(client_no_context_takeover=True)

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _Deflate(agreed)
