/**
 * What is cut, sticks out or overlaps on the page. It runs in the browser, so it may use nothing from outside itself.
 * A text that holds `ownWord` is the user's own, which can have any length and may end in an ellipsis.
 */
export function layoutFaults(ownWord: string): string[] {
  type Box = { left: number; right: number; top: number; bottom: number };
  type Piece = { name: string; element: Element; box: Box; isText: boolean };
  /** In pixels, for rounding. */
  const SLACK = 1;
  const SELECT_ARROW = 20;
  const faults = new Set<string>();
  const pieces: Piece[] = [];

  // A modal dialog or a menu is meant to cover the rest.
  const root = [...document.querySelectorAll(':modal, [role=menu]')].at(-1) ?? document.body;
  // A file's preview is a picture of text, labels on the board follow the maze, and the map's ground lies under its stops.
  // So does a page's thumbnail under the clear buttons that choose its mazes.
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, svg *, option, pre, .tip, .floater, .ground, .page-thumbnail > div');
  const nameOf = (element: Element) =>
    `<${element.localName} ${element.ariaLabel ?? element.getAttribute('title') ?? element.getAttribute('class') ?? ''}>`;
  const outAcross = (box: Box, frame: Box) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const outDown = (box: Box, frame: Box) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isEmpty = (box: Box) => box.right - box.left <= SLACK || box.bottom - box.top <= SLACK;

  /** Follows a piece out through the boxes that hold it, and keeps the part that can be seen. */
  function place(name: string, element: Element, whole: Box, isText: boolean): void {
    let box = whole;
    for (let holder = element; holder !== document.body; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      if (!/^(inline|contents)$/.test(style.display) && (isText || holder !== element)) {
        const frame = holder.getBoundingClientRect();
        const hasEdges = style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.borderBottomWidth !== '0px';
        const clips = style.overflowX !== 'visible';
        const isShortened = style.textOverflow === 'ellipsis' && holder.textContent.includes(ownWord);
        const outOfHeight = style.overflowY !== 'auto' && (clips || hasEdges) && outDown(box, frame);
        if (!isShortened && (outAcross(box, frame) || outOfHeight)) {
          faults.add(`${name} ${clips ? 'is cut by' : 'sticks out of'} ${nameOf(holder)}`);
          if (!clips) break;
        }
        if (clips) box = common(box, frame);
        if (isShortened) box.right = Math.min(box.right, frame.right - Number.parseFloat(style.paddingRight));
        if (isEmpty(box)) return;
      }
      if (style.position === 'fixed' || holder.matches('[role=menu]')) break;
    }
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (outAcross(box, view) || outDown(box, view)) faults.add(`${name} leaves the window`);
    pieces.push({ name, element, box, isText });
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const element = node.parentElement;
    if (!node.textContent.trim() || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height * 0.15, bottom: bottom - height * 0.1 };
      place(`"${node.textContent.trim().slice(0, 40)}"`, element, letters, true);
    }
  }
  for (const element of [root, ...root.querySelectorAll('button, input, select, svg, canvas, .card, .pill')]) {
    // The board and the veil over it lie under everything.
    if (!isShown(element) || element.matches('body, .maze, .board-overlay, .veil')) continue;
    if (getComputedStyle(element).opacity === '0' && element.matches('input')) continue;
    place(nameOf(element), element, element.getBoundingClientRect(), false);
  }

  // A field's text is no node, so it is measured. Any of a list's choices may be the one that shows.
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const field of root.querySelectorAll('select, input[placeholder]')) {
    if (!isShown(field)) continue;
    const style = getComputedStyle(field);
    const isList = field instanceof HTMLSelectElement;
    const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
    const room = field.clientWidth - padding - (isList ? SELECT_ARROW : 0);
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    for (const text of isList ? [...field.options].map((option) => option.text) : [field.getAttribute('placeholder')]) {
      const isCut = ruler.measureText(text).width > room + SLACK && !text.includes(ownWord);
      if (isCut) faults.add(`"${text}" is cut by its field`);
    }
  }

  /** What stays put while the rest of a panel scrolls under it, and a message that passes over a dialog. */
  function layerOf(element: Element): Element | undefined {
    for (let holder = element; holder !== root; holder = holder.parentElement) {
      if (holder.matches(':modal .messages:not(:has(.unsaved))')) return holder;
      if (getComputedStyle(holder).position !== 'sticky') continue;
      const panels = [holder.closest('.card'), holder.closest('.dialog-body')];
      if (panels.some((panel) => panel && panel.scrollHeight > panel.clientHeight)) return holder;
    }
    return undefined;
  }
  const layers = pieces.map(({ element }) => layerOf(element));
  const holds = (outer: Piece, inner: Piece) => !outer.isText && outer.element.contains(inner.element);
  pieces.forEach((one, at) => {
    pieces.slice(0, at).forEach((other, otherAt) => {
      if (isEmpty(common(one.box, other.box)) || holds(one, other) || holds(other, one)) return;
      // Lines of one text; a shortened one is even reported twice.
      if (one.isText && other.isText && one.element === other.element) return;
      if (layers[at] === layers[otherAt]) faults.add(`${one.name} overlaps ${other.name}`);
    });
  });
  return [...faults];
}
