// What a player can see of the question, judged by what is on top at each thing's middle.
async () => {
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  const bottom = document.querySelector(".action-bar")?.getBoundingClientRect().top ?? innerHeight;

  function isSeen(element) {
    const box = element.getBoundingClientRect();
    const [from, to] = [Math.max(box.top, top), Math.min(box.bottom, bottom)];
    if (to - from < 0.8 * Math.min(box.height, bottom - top)) return false;
    const [x, y] = [box.x + box.width / 2, (from + to) / 2];
    const isOpen = Boolean(document.elementFromPoint(x, y)?.closest(".board, dialog"));
    for (let frame = element.parentElement; frame.closest(".board"); frame = frame.parentElement) {
      const edges = frame.getBoundingClientRect();
      const isWithin = x > edges.left && x < edges.right && y > edges.top && y < edges.bottom;
      if (!isWithin && /auto|scroll/.test(getComputedStyle(frame).overflow)) return false;
    }
    return isOpen;
  }

  const names = (elements) => [...new Set(elements.map((one) => one.dataset.target))];
  const [lit, stakes] = [all(".board [data-pick=open]"), all(".board [data-in-view]")];
  const seen = names(lit.filter(isSeen));
  const boxes = [...lit, ...stakes].map((one) => one.getBoundingClientRect());
  return {
    seen,
    unseen: names(lit).filter((name) => !seen.includes(name)),
    unseen_stakes: stakes.filter((one) => !isSeen(one)).map((one) => one.getAttribute("class")),
    has_pointer: all(".action-bar .more-lit").length > 0,
    height: Math.max(0, Math.max(...boxes.map((box) => box.bottom)) - Math.min(...boxes.map((box) => box.top))),
    room: bottom - top,
  };
};
