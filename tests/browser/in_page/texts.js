// Every text that a visitor can see or hear, each with its place.
() => {
  const ATTRIBUTES = ["title", "aria-label", "aria-description", "aria-valuetext", "alt", "placeholder"];
  const texts = [
    ["title of the page", document.title],
    ["description of the page", document.querySelector("meta[name=description]")?.content ?? ""],
  ];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("script, style, noscript")) continue;
    const place = [element.localName, ...element.classList].join(".");
    for (const name of ATTRIBUTES) texts.push([`${name} of ${place}`, element.getAttribute(name) ?? ""]);
    if (element.closest("[translate=no]")) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push([place, node.data]);
    for (const side of ["::before", "::after"]) {
      const content = getComputedStyle(element, side).content.replace(/url\(".*?"\)/g, "");
      for (const [, text] of content.matchAll(/"((?:[^"\\]|\\.)*)"/g)) texts.push([place + side, text]);
    }
  }
  return texts.filter(([, text]) => /[A-Za-z]/.test(text));
};
