from meadhall.destinations.address import Address
from meadhall.settings import FromEnvironment


class LakeSettings(FromEnvironment, frozen=True, kw_only=True):
    parquet_endpoint: str = ""
    parquet_region: str = "us-east-1"
    parquet_access_key: str = ""
    parquet_secret_key: str = ""

    def address_of(self, url: str) -> Address:
        return Address(
            url=url,
            endpoint=self.parquet_endpoint,
            region=self.parquet_region,
            access_key=self.parquet_access_key,
            secret_key=self.parquet_secret_key,
            url_name="DESTINATION",
            settings_prefix="MEADHALL_PARQUET",
        )
