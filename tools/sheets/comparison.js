// The parts of comparison.py that need a browser's own parsers.

// Each rule of a style sheet, in order, as [its text with the at-rules around it, its selector].
function styleRules(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const layers = new Set();
  const flatten = (rules, around) =>
    [...rules].flatMap(rule => {
      if (rule instanceof CSSLayerStatementRule) rule.nameList.forEach(name => layers.add(name));
      if (rule instanceof CSSLayerBlockRule) layers.add(rule.name);
      if (rule instanceof CSSConditionRule || rule instanceof CSSLayerBlockRule)
        return flatten(rule.cssRules, around + rule.cssText.split("{")[0]);
      // Fonts, keyframes and nested rules may bear on any element.
      const plain = rule instanceof CSSStyleRule && !rule.cssRules.length;
      return [[around + rule.cssText, plain ? rule.selectorText : "*"]];
    });
  const rules = flatten(sheet.cssRules, "");
  // Layers rank by their first mention, so moving one changes the effect of rules that did not move.
  return [[[...layers].join(), "*"], ...rules];
}

// For each scene, whether any of the selectors matches in it.
function matching([scenes, selectors, language, theme]) {
  const hosts = selectors.map(each =>
    each.replace(/(^|[\s>+~,])::/g, "$1*::").replace(/::[\w-]+(\([^)]*\))?/g, ""),
  );
  const page = document.querySelector("iframe").contentDocument;
  return scenes.map(scene => {
    show([scene], language, theme);
    return hosts.some(selector => page.querySelector(selector));
  });
}

// The share of pixels that differ between two PNGs of one size.
async function changedShare(pngs) {
  const [before, after] = await Promise.all(
    pngs.map(async png => {
      const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      canvas.drawImage(bitmap, 0, 0);
      return new Uint32Array(canvas.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer);
    }),
  );
  let changed = 0;
  for (let n = 0; n < before.length; n++) changed += before[n] !== after[n];
  return changed / before.length;
}
