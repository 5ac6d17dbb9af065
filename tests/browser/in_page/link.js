// A link that delays the API's requests, their replies and the frames of sockets, in order, and that can be held.
(delayMs) => {
  const wait = setTimeout.bind(window); // the real one, should a test install its own clock

  function lane() {
    let [last, gate, open] = [Promise.resolve(), null, () => {}];
    return {
      waiting: 0,
      hold: () => void (gate ??= new Promise((resolve) => (open = resolve))),
      release() {
        gate = null;
        open();
      },
      pass() {
        const due = new Promise((resolve) => (delayMs ? wait(resolve, delayMs) : resolve()));
        this.waiting += 1;
        last = Promise.all([last, due]).then(() => gate);
        return last.then(() => void (this.waiting -= 1));
      },
    };
  }

  const [up, down] = [lane(), lane()];
  window.testLink = { up, down };

  const fetchAtOnce = window.fetch;
  window.fetch = async (url, init) => {
    if (!String(url).includes("/v1/")) return fetchAtOnce(url, init);
    await up.pass();
    const reply = await fetchAtOnce(url, init);
    await down.pass();
    return reply;
  };

  window.WebSocket = class extends WebSocket {
    send(frame) {
      up.pass().then(() => this.readyState === this.OPEN && super.send(frame));
    }

    set onmessage(hear) {
      super.onmessage = (event) => down.pass().then(() => hear(event));
    }
  };
};
