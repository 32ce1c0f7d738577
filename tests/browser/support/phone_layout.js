async (limits) => {
  await document.fonts.ready;
  // Two frames: one for the layout, one for whatever measures it.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

  const problems = new Set();
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const describe = (element) => {
    const words = element.getAttribute("aria-label") ?? element.textContent;
    return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${words.slice(0, 40)}`;
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".sr-only, option");
  const TARGETS = "a[href], button, input, select, textarea, summary, [role=button], [role=tab]";

  for (const element of [scope, ...scope.querySelectorAll("*")].filter(isShown)) {
    const style = getComputedStyle(element);
    if ([...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) {
      // A drawing scales its text with itself.
      const matrix = element.getScreenCTM?.();
      const size = Number.parseFloat(style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      if (size < limits.text - 0.05) problems.add(`text of ${size.toFixed(1)} px: ${describe(element)}`);
    }
    if (element.matches(TARGETS)) {
      const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
      if (Math.min(width, height) < limits.target - 0.5) {
        problems.add(`target of ${Math.round(width)}×${Math.round(height)} px: ${describe(element)}`);
      }
    }
    const scrolls = /auto|scroll/.test(style.overflowX) && !element.matches("textarea");
    if (scrolls && element.scrollWidth > element.clientWidth + 1) {
      problems.add(`scrolls sideways: ${describe(element)}`);
    }
  }
  const { scrollWidth } = document.documentElement;
  if (scrollWidth > limits.width) problems.add(`the page is ${scrollWidth} px wide`);
  return [...problems];
}
