"""Backups at an interval. The destination is the schedule's only memory, so a restart changes nothing."""

import time
from typing import NoReturn

import structlog
from click import ClickException
from prometheus_client import CollectorRegistry, Gauge

from meadhall.destinations.destination import Destination
from meadhall.settings import BadSetting
from meadhall_gateway.backups import catalog, retention, saving
from meadhall_gateway.backups.faults import BackupFault, Busy
from meadhall_gateway.backups.settings import BackupSettings
from meadhall_gateway.serve.data_folder import DataFolder

FIRST_RETRY_S = 2.0
LOOK_EVERY_S = 300.0
"""The longest wait, after a failure too. It is how late the gauge notices a backup that is gone."""
log = structlog.get_logger()


class Schedule:
    def __init__(self, settings: BackupSettings, destination: Destination, folder: DataFolder | None) -> None:
        self._settings, self._destination, self._folder = settings, destination, folder
        self.metrics = CollectorRegistry()
        self._last_success = Gauge(
            "meadhall_backup_last_success_timestamp_seconds",
            "When the newest whole backup in the destination began; 0 without one",
            registry=self.metrics,
        )
        interval = Gauge("meadhall_backup_interval_seconds", "How often a backup is due", registry=self.metrics)
        interval.set(settings.backup_interval_s)

    def run(self) -> NoReturn:
        longest_s, retry_s = min(LOOK_EVERY_S, self._settings.backup_interval_s), FIRST_RETRY_S
        while True:
            try:
                wait_s, retry_s = self._step(), FIRST_RETRY_S
            except Exception as error:
                wait_s, retry_s = retry_s, min(2 * retry_s, longest_s)
                _report("the backup failed", error)
            time.sleep(min(wait_s, longest_s))

    def _step(self) -> float:
        """Returns how long to wait."""
        backups, now = catalog.backups_in(self._destination), time.time()
        self._last_success.set(saving.last_success(backups, now))
        try:
            # Also while backups fail, so that deleted names still go. A key that may not delete stops no backup.
            for backup in retention.expire(self._destination, backups, self._settings.backup_keep_days, now):
                log.info("a backup expired", backup=backup.id)
        except BackupFault as fault:
            _report("old backups could not be deleted", fault)
        if (wait_s := saving.seconds_until_due(backups, self._settings, now)) > 0:
            return wait_s
        if made := saving.save(self._settings, self._destination, self._folder, log.warning, only_if_due=True):
            log.info("backed up", backup=made.id, bytes=sum(made.sizes.values()))
        return 0


def _report(event: str, error: Exception) -> None:
    if isinstance(error, Busy):
        log.info("another backup is running")
    elif isinstance(error, BackupFault | BadSetting | ClickException):
        log.error(event, cause=str(error))
    else:
        log.error(event, exc_info=error)
