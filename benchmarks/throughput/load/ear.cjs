// What one seat has heard so far.
class Ear {
  version = -1;
  waiting = [];

  hear(version, match) {
    this.version = version;
    this.match = match;
    this.waiting = this.waiting.filter((wait) => wait.version > version || wait.resolve());
  }

  reach(version) {
    return this.version >= version ? undefined : new Promise((resolve) => this.waiting.push({ version, resolve }));
  }
}

// A seat at meadhall, which must be told each version once and in order.
class MeadhallEar extends Ear {
  told = 0;

  take({ version, match }) {
    if (version !== ++this.told) throw new Error(`version ${version} came in place of ${this.told}`);
    if (match) this.hear(version, match);
  }
}

// The trivial game at a peer, whose two seats move in turn. A seat is {ear, add(version)}.
function inTurns(seats, close) {
  let made = 0;
  function nextMove() {
    if (made === 100) return undefined;
    const version = made++;
    return { send: () => seats[version % 2].add(version), witness: seats[made % 2].ear, version: made };
  }
  return { nextMove, close };
}

module.exports = { Ear, MeadhallEar, inTurns };
