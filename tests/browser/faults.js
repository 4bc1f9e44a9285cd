// Run in a page, this gives a list of what is wrong with it as it is now shown.
(() => {
  const faults = [];
  const note = (what, element) =>
    faults.push(`${what}: <${element.localName}> ${element.textContent.trim().slice(0, 60)}`);
  const channels = (colour) => [...colour.match(/[\d.]+/g).map(Number), 1].slice(0, 4);
  const blend = ([...top], below, share) =>
    below.map((value, index) => top[index] * share + value * (1 - share));

  const luminance = (colour) => {
    const [red, green, blue] = colour.map((value) => value / 255).map((value) =>
      value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };

  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.background = "Canvas";
  const canvas = channels(getComputedStyle(probe).backgroundColor).slice(0, 3);
  probe.remove();
  if (matchMedia("(prefers-color-scheme: dark)").matches && luminance(canvas) > 0.5)
    faults.push("the page stays light in dark mode");

  // The contrast that WCAG asks for at level AA.
  const checkContrast = (element, style, background, opacity) => {
    const hasWords = [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.data));
    const ink = luminance(blend(channels(style.color), background, opacity)) + 0.05;
    const paper = luminance(background) + 0.05;
    const isLarge = parseFloat(style.fontSize) >= 18.66 && style.fontWeight >= 700;
    if (hasWords && Math.max(ink / paper, paper / ink) < (isLarge ? 3 : 4.5))
      note("too faint", element);
  };

  const visit = (element, behind, outerOpacity) => {
    const style = getComputedStyle(element);
    const tint = channels(style.backgroundColor);
    const background = blend(tint, behind, tint[3]);
    const opacity = outerOpacity * style.opacity;
    if (element.getBoundingClientRect().right > innerWidth + 0.5 ||
        element.scrollWidth > element.clientWidth + 1)
      note("overflows", element);
    checkContrast(element, style, background, opacity);
    for (const child of element.children)
      visit(child, background, opacity);
  };

  for (const details of document.querySelectorAll("details"))
    details.open = true;
  visit(document.body, canvas, 1);

  for (const image of document.images) {
    if (!image.naturalWidth || !image.src.startsWith("file:"))
      faults.push(`does not load: ${image.src}`);
    if (!image.alt)
      faults.push(`has no alt text: ${image.src}`);
  }
  if (document.scripts.length > 0)
    faults.push("has a script");
  return faults;
})();
