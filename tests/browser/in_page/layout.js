// Where the page scrolls sideways, or a text does not fit its box.
() => {
  const SLACK_PX = 1.5;
  // A font's own height is often more than that of its line.
  const SLACK_OF_HEIGHT = 0.35;
  const faults = [];
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, .abridged, option, defs");
  const isDrawn = (style) =>
    style.backgroundImage !== "none" ||
    style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
    parseFloat(style.borderRightWidth) > 0;
  const isWider = (line, box) => line.left < box.left - SLACK_PX || line.right > box.right + SLACK_PX;
  const isTaller = (line, box) =>
    Math.max(box.top - line.top, line.bottom - box.bottom) > line.height * SLACK_OF_HEIGHT;

  /** A text must fit its own block, every box that is drawn around it, and every box that clips. */
  function faultOf(lines, parent) {
    let [isOwnBlock, isPlaced, isEscaping] = [!(parent instanceof SVGElement), false, false];
    for (let element = parent; element !== document.body; element = element.parentElement) {
      const style = getComputedStyle(element);
      const isBox =
        element instanceof SVGElement ? !element.ownerSVGElement : !/^(inline|contents)$/.test(style.display);
      if (!isBox || (isEscaping && style.position === "static")) continue;
      const box = element.getBoundingClientRect();
      const [across, down] = [lines.some((line) => isWider(line, box)), lines.some((line) => isTaller(line, box))];
      const clips = (overflow) => overflow === "hidden" || overflow === "clip";
      if ((across && clips(style.overflowX)) || (down && clips(style.overflowY)))
        return `is cut off by ${nameOf(element)}`;
      if (/auto|scroll/.test(style.overflow)) return null;
      if ((across || down) && (isOwnBlock || (!isPlaced && isDrawn(style)))) return `spills out of ${nameOf(element)}`;
      if (style.position === "fixed") break;
      // What is placed absolutely, such as a badge on a corner, may stand out of its parents.
      isEscaping = style.position === "absolute";
      isPlaced ||= isEscaping;
      isOwnBlock = false;
    }
    return lines.some((line) => isWider(line, { left: 0, right: innerWidth })) ? "leaves the window" : null;
  }

  /** In SVG the box of a word is the rectangle that is drawn just before it, under its middle. */
  function faultOnShape([line], parent) {
    const shape = parent.closest("text")?.previousElementSibling;
    if (shape?.localName !== "rect" || !/\p{L}{2}/u.test(parent.textContent)) return null;
    const [box, x, y] = [shape.getBoundingClientRect(), line.x + line.width / 2, line.y + line.height / 2];
    const isOnIt = x > box.left && x < box.right && y > box.top && y < box.bottom;
    return isOnIt && isWider(line, box) ? `spills out of ${nameOf(shape)}` : null;
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (!node.data.trim() || !isShown(parent)) continue;
    const range = new Range();
    range.selectNode(node);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    const fault = lines.length && (faultOf(lines, parent) ?? faultOnShape(lines, parent));
    if (fault) faults.push(`"${node.data.trim()}" in ${nameOf(parent)} ${fault}`);
  }

  const ARROW_PX = 16;
  const ruler = document.createElement("canvas").getContext("2d");
  for (const field of [...document.querySelectorAll("select, input[placeholder]")].filter(isShown)) {
    const style = getComputedStyle(field);
    const texts = field.options ? [...field.options].map((option) => option.text) : [field.placeholder];
    const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight) + (field.options ? ARROW_PX : 0);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    for (const text of texts.filter((one) => ruler.measureText(one).width > field.clientWidth - padding + SLACK_PX))
      faults.push(`"${text}" is cut off by ${nameOf(field)}`);
  }

  const excess = document.documentElement.scrollWidth - innerWidth;
  return excess > 0 ? [`the page scrolls sideways by ${excess} px`, ...faults] : faults;
};
