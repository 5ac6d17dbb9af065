"""A real S3 store on loopback: SeaweedFS."""

import json
import secrets

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from meadhall_gateway.serve import programs
from tests.support.stack import Process, free_port

BUCKET = "backups"
OFFLINE = {"AWS_EC2_METADATA_DISABLED": "true"}


class Seaweed(Process):
    def __init__(self, folder):
        self.access_key, self.secret_key, port = "tester", secrets.token_hex(16), free_port()
        self.endpoint = f"http://127.0.0.1:{port}"
        keys = [{"accessKey": self.access_key, "secretKey": self.secret_key}]
        identity = {"name": "tester", "credentials": keys, "actions": ["Admin", "Read", "Write", "List"]}
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))
        ports = [
            "s3.port.grpc",
            *(f"{part}.port{api}" for part in ("master", "volume", "filer") for api in ("", ".grpc")),
        ]
        command = [
            programs.bin_folder("seaweedfs") / "weed",
            *("server", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"),
            *("-master.volumeSizeLimitMB=200", "-volume.max=30", "-volume.minFreeSpace=0", "-master.raftHashicorp"),
            *("-s3", "-s3.config=s3.json", f"-s3.port={port}", "-s3.port.iceberg=0"),
            *("-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"),
            *(f"-{name}={free_port()}" for name in ports),
        ]
        super().__init__(command, folder / "log", OFFLINE, self._takes_writes, folder)
        self.client = boto3.client(
            "s3",
            endpoint_url=self.endpoint,
            region_name="us-east-1",
            aws_access_key_id=self.access_key,
            aws_secret_access_key=self.secret_key,
            config=Config(retries={"total_max_attempts": 1}),
        )

    def new_place(self, use="backup"):
        """The settings of an empty destination, named without their prefix."""
        return {
            f"{use}_url": f"s3://{BUCKET}/{secrets.token_hex(4)}/hall",
            f"{use}_endpoint": self.endpoint,
            f"{use}_access_key": self.access_key,
            f"{use}_secret_key": self.secret_key,
        }

    def _takes_writes(self):
        try:
            if not self.client.list_buckets()["Buckets"]:
                self.client.create_bucket(Bucket=BUCKET)
            return self.client.put_object(Bucket=BUCKET, Key="ready", Body=b"yes" * 1000)
        except (BotoCoreError, ClientError):
            return False
