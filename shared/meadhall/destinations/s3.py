"""A bucket of any S3 store as the destination. Imported only when one is used, since boto3 is large."""

import base64
import hashlib
import itertools
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from meadhall.destinations.address import Address
from meadhall.destinations.disk import CHUNK_BYTES
from meadhall.destinations.faults import Fault, explained
from meadhall.settings import BadSetting

PART_BYTES = 16 << 20
"""One part is in memory at a time. S3 takes 10,000 of them, and some stores want them all of one size."""
_KEYS = "{0.settings_prefix}_ACCESS_KEY and {0.settings_prefix}_SECRET_KEY"
_TO_CHECK = {
    "AccessDenied": f"{_KEYS}, and what they may do",
    "InvalidAccessKeyId": "{0.settings_prefix}_ACCESS_KEY",
    "SignatureDoesNotMatch": "{0.settings_prefix}_SECRET_KEY",
    "NoSuchBucket": "{0.url_name}, and that the bucket exists",
    "AuthorizationHeaderMalformed": "{0.settings_prefix}_REGION",
}


class Bucket:
    def __init__(self, address: Address) -> None:
        self._address, self.url = address, address.url.rstrip("/")
        self._bucket, _, prefix = address.url.removeprefix("s3://").partition("/")
        self._prefix = f"{prefix.strip('/')}/".lstrip("/")
        if not self._bucket or "@" in self._bucket or ":" in self._bucket:
            raise BadSetting(f"{address.url_name} must be s3://BUCKET/PREFIX, with no host or keys in it.")
        self._client = _client(address)

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        parts = _parts(chunks)
        with self._explained():
            if len(first := next(parts, b"")) < PART_BYTES:
                self._client.put_object(**self._at(name), **_body(first))
            else:
                self._write_in_parts(name, itertools.chain([first], parts))

    def _write_in_parts(self, name: str, parts: Iterable[bytes]) -> None:
        upload = self._at(name) | {"UploadId": self._client.create_multipart_upload(**self._at(name))["UploadId"]}
        try:
            sent = [
                {"PartNumber": at, "ETag": self._client.upload_part(**upload, PartNumber=at, **_body(part))["ETag"]}
                for at, part in enumerate(parts, 1)
            ]
            self._client.complete_multipart_upload(**upload, MultipartUpload={"Parts": sent})
        except BaseException:
            with suppress(Fault):  # the next run clears it
                self.abort(name, upload["UploadId"])
            raise

    def read(self, name: str) -> Iterator[bytes]:
        with self._explained():
            body = self._client.get_object(**self._at(name))["Body"]
            try:
                yield from body.iter_chunks(CHUNK_BYTES)
            finally:
                body.close()

    def sizes(self) -> dict[str, int]:
        return {name: item["Size"] for name, item in self._listed("list_objects_v2", "Contents")}

    def delete(self, name: str) -> None:
        with self._explained():
            self._client.delete_object(**self._at(name))

    def unfinished(self) -> list[tuple[str, str]]:
        return [(name, item["UploadId"]) for name, item in self._listed("list_multipart_uploads", "Uploads")]

    def abort(self, name: str, upload: str) -> None:
        with self._explained():
            self._client.abort_multipart_upload(**self._at(name), UploadId=upload)

    def _listed(self, operation: str, field: str) -> Iterator[tuple[str, Any]]:
        with self._explained():
            for page in self._client.get_paginator(operation).paginate(Bucket=self._bucket, Prefix=self._prefix):
                yield from ((item["Key"].removeprefix(self._prefix), item) for item in page.get(field, ()))

    def _at(self, name: str) -> dict[str, str]:
        return {"Bucket": self._bucket, "Key": self._prefix + name}

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with explained(f"Cannot use {self.url}", BotoCoreError):
                yield
        except ClientError as error:
            code = error.response.get("Error", {}).get("Code")
            advice = f" Check {_TO_CHECK[code].format(self._address)}." if code in _TO_CHECK else ""
            raise Fault(f"{self.url} answered {error.operation_name} with {code}.{advice}") from error


def _client(address: Address) -> Any:
    # Without keys boto3 would look for some, in files and on the network.
    if not (address.access_key and address.secret_key):
        raise BadSetting(f"{address.url_name} names a bucket, so {_KEYS.format(address)} must be set.")
    config = Config(
        connect_timeout=5,
        read_timeout=60,
        retries={"mode": "standard", "total_max_attempts": 3},
        s3={"addressing_style": "path" if address.endpoint else "auto"},
        # Many stores refuse Amazon's newer checksums. All know Content-MD5.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )
    try:
        return boto3.session.Session().client(
            "s3",
            endpoint_url=address.endpoint or None,
            region_name=address.region,
            aws_access_key_id=address.access_key,
            aws_secret_access_key=address.secret_key,
            config=config,
        )
    except (ValueError, BotoCoreError) as error:
        prefix = address.settings_prefix
        raise BadSetting(f"{prefix}_ENDPOINT or {prefix}_REGION is wrong: {error}") from None


def _parts(chunks: Iterable[bytes]) -> Iterator[bytes]:
    pending = bytearray()
    for chunk in chunks:
        pending += chunk
        while len(pending) >= PART_BYTES:
            yield bytes(memoryview(pending)[:PART_BYTES])
            del pending[:PART_BYTES]
    if pending:
        yield bytes(pending)


def _body(data: bytes) -> dict[str, Any]:
    return {"Body": data, "ContentMD5": base64.b64encode(hashlib.md5(data, usedforsecurity=False).digest()).decode()}
