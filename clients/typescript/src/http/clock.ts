/** The server's time, whatever this device's clock says. */
export class ServerClock {
  offsetMs = 0;

  now(): number {
    return Date.now() + this.offsetMs;
  }

  /**
   * The server read its clock before now, and after `askedAt` if we asked. The offset moves only as far as that
   * demands, so a slow reply or a long poll cannot spoil it.
   */
  note(serverTime: string | null | undefined, askedAt = -Infinity): void {
    const time = Date.parse(serverTime ?? "");
    if (!Number.isNaN(time)) this.offsetMs = Math.min(Math.max(this.offsetMs, time - Date.now()), time - askedAt);
  }
}
