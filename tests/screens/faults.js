// What is wrong with the layout of a frame. Each fault is [kind, what].
(() => {
  const SLACK = 1; // px
  const TOUCH = 48;
  const PLAYERS_TEXT = ".player-name, .private h1, .own-word + .name, .stand-in + bdi, .word-cell, .word-part";
  const LONGEST_WORD = 20; // a longer word was typed by a player, and may break

  const say = node => `${(node.parentElement ?? node).className} “${node.textContent.trim().slice(0, 30)}”`;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const sideways = (a, box) => a.left < box.left - SLACK || a.right > box.right + SLACK;
  const outside = (a, box) => sideways(a, box) || a.top < box.top - SLACK || a.bottom > box.bottom + SLACK;

  // A line's box is taller than its letters, and tight lines may share that margin.
  function ink({ left, right, top, bottom, width, height }, turned) {
    if (turned) return { left: left + width * 0.15, right: right - width * 0.2, top, bottom };
    return { left, right, top: top + height * 0.2, bottom: bottom - height * 0.15 };
  }

  // Every visible text and icon, with the boxes that must hold it and the layer that it moves with.
  function marks(view) {
    const found = [];
    const range = view.document.createRange();
    (function visit(element, walls, drawn, layer) {
      const style = view.getComputedStyle(element);
      if (style.display === "none" || style.visibility === "hidden" || /^inset\([1-9]/.test(style.clipPath)) return;
      if (element.matches("svg, .avatar")) {
        if (element.matches(".icon, .avatar")) found.push({ node: element, rects: [element.getBoundingClientRect()], layer });
        return;
      }
      if (element.matches("textarea, select")) return;
      if (style.position === "sticky" || style.position === "fixed") layer = element;
      if (style.overflowY === "auto" && element.scrollHeight > element.clientHeight) {
        const { left, right } = element.getBoundingClientRect();
        [layer, drawn, walls] = [element, null, [{ left, right, top: -Infinity, bottom: Infinity }]];
      } else {
        if (style.overflowX !== "visible") walls = [...walls, element.getBoundingClientRect()];
        if (style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.borderLeftWidth !== "0px") drawn = element;
      }
      for (const node of element.childNodes) {
        if (node.nodeType === Node.ELEMENT_NODE) visit(node, walls, drawn, layer);
        else if (node.data?.trim()) {
          range.selectNodeContents(node);
          const rects = [...range.getClientRects()].filter(rect => rect.width > SLACK)
            .map(rect => ink(rect, style.writingMode === "vertical-rl"));
          found.push({ node, rects, layer, walls: drawn ? [...walls, drawn.getBoundingClientRect()] : walls });
        }
      }
    })(view.document.getElementById("app"), [], null, null);
    return found;
  }

  function* clipped(texts) {
    for (const { node, rects, walls } of texts)
      if (rects.some(rect => walls.some(wall => outside(rect, wall)))) yield ["clipped", say(node)];
  }

  function* overlapping(texts, all) {
    for (const a of texts)
      for (const b of all)
        if (a !== b && a.layer === b.layer && a.rects.some(r => b.rects.some(s => meet(r, s))))
          yield ["overlap", `${say(a.node)} and ${say(b.node)}`];
  }

  function* broken(texts, view) {
    const range = view.document.createRange();
    for (const { node, rects } of texts) {
      if (rects.length < 2 || node.parentElement.closest(PLAYERS_TEXT)) continue;
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (word.length <= LONGEST_WORD && range.getClientRects().length > 1) yield ["broken", `${word} in ${say(node)}`];
      }
    }
  }

  function* small(view) {
    for (const control of view.document.querySelectorAll("button, a, input, select, textarea, [data-action]")) {
      const { width, height } = control.getBoundingClientRect();
      if (control.getClientRects().length && Math.min(width, height) < TOUCH - 0.1)
        yield ["small", `${control.dataset.action} ${Math.round(width)}×${Math.round(height)}`];
    }
  }

  function* scrolling(view) {
    const { scrollWidth, scrollHeight } = view.document.documentElement;
    if (scrollWidth > view.innerWidth) yield ["sideways", `by ${scrollWidth - view.innerWidth} px`];
    if (scrollHeight > view.innerHeight) yield ["scroll", `by ${scrollHeight - view.innerHeight} px`];
  }

  // A screen may have several main buttons, and then the first one counts.
  function* belowTheFold(view) {
    const main = view.document.querySelector(".button.primary.big") ?? view.document.querySelector(".button.primary");
    if (main?.getBoundingClientRect().bottom > view.innerHeight + SLACK) yield ["below", main.dataset.action];
  }

  // A rule meant for another element has reset the picture's background.
  function* tiled(view) {
    for (const picture of view.document.querySelectorAll('[class*=" pic-"]'))
      if (view.getComputedStyle(picture).backgroundRepeat !== "no-repeat") yield ["tiled", picture.className];
  }

  // A part that scrolls must have the sign that there is more.
  function* unsigned(all) {
    for (const layer of new Set(all.map(mark => mark.layer)))
      if (layer?.scrollHeight > layer?.clientHeight + SLACK && layer.ownerDocument.defaultView.getComputedStyle(layer).overflowY === "auto"
        && !layer.querySelector(":scope > .more-below")) yield ["no sign of more", layer.className];
  }

  window.faults = view => {
    const all = marks(view);
    const texts = all.filter(mark => mark.walls);
    return [...clipped(texts), ...overlapping(texts, all), ...broken(texts, view), ...small(view), ...scrolling(view),
      ...belowTheFold(view), ...tiled(view), ...unsigned(all)];
  };

  const edges = ({ left, top, right, bottom }) => [left, top, right, bottom];

  window.spots = (view, selector) =>
    [...view.document.querySelectorAll(selector)].map(each => edges(each.getBoundingClientRect()));

  // The size of each text that matches, with its start.
  window.typeSizes = (view, selector) => [...view.document.querySelectorAll(selector)]
    .filter(each => [...each.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .map(each => [parseFloat(view.getComputedStyle(each).fontSize), each.textContent.slice(0, 30)]);

  // What `find` gives at the page's end, if it scrolls, and at its top.
  function atBothEnds(view, find) {
    const end = Math.max(0, view.document.documentElement.scrollHeight - view.innerHeight);
    return [...new Set([end, 0])].flatMap(shift => {
      view.scrollTo(0, shift);
      return find(shift > 0);
    });
  }

  // Each button in sight, as [action, is a main one, the page is scrolled, left, top, right, bottom].
  window.buttons = view => atBothEnds(view, isScrolled =>
    [...view.document.querySelectorAll(":is(.button, .segment, .switch)[data-action]")].flatMap(button => {
      const box = button.getBoundingClientRect();
      if (!box.width || box.bottom <= 0 || box.top >= view.innerHeight) return [];
      return [[button.dataset.action, button.matches(".primary"), isScrolled, ...edges(box)]];
    }));

  // How the sign that saving fails is out of sight at either end of the page, or in a control's way at its top.
  window.hiddenSign = view => atBothEnds(view, isScrolled => {
    const sign = view.document.querySelector(".not-saved");
    if (!sign) return ["missing"];
    const box = sign.getBoundingClientRect();
    if (outside(box, { left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight })) return ["out of sight"];
    const middle = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    if (!sign.contains(view.document.elementFromPoint(...middle))) return ["covered"];
    if (isScrolled) return []; // what has gone under it can be scrolled back
    return [...view.document.querySelectorAll("[data-action]")]
      .filter(control => !sign.contains(control) && meet(box, control.getBoundingClientRect()))
      .map(control => `over ${control.dataset.action}`);
  });
})();
