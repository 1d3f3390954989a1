import type { Rectangle } from 'electron';
import { clamp } from '#shared/util/numbers';
import { SMALLEST_WINDOW, type WindowSize } from '../page/window-size';

/** Room for the thickest usual border, title bar and menu bar. The real ones are known only once the window is shown. */
const FRAME: WindowSize = { width: 16, height: 72 };

/** Options for the window's constructor: whole numbers that include the frame. */
export interface WindowPlace extends Rectangle {
  readonly minWidth: number;
  readonly minHeight: number;
}

/** The position of a window that has no saved one. */
export function centred(page: WindowSize, area: Rectangle): Rectangle {
  const [width, height] = [page.width + FRAME.width, page.height + FRAME.height];
  return { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height };
}

/** Moves and shrinks a window to fit a screen's work area. On a small screen, the minimum size is lowered too. */
export function placeWithin(wanted: Rectangle, area: Rectangle): WindowPlace {
  const minWidth = Math.min(SMALLEST_WINDOW.width + FRAME.width, area.width);
  const minHeight = Math.min(SMALLEST_WINDOW.height + FRAME.height, area.height);
  const width = clamp(Math.round(wanted.width), minWidth, area.width);
  const height = clamp(Math.round(wanted.height), minHeight, area.height);
  const x = clamp(Math.round(wanted.x), area.x, area.x + area.width - width);
  const y = clamp(Math.round(wanted.y), area.y, area.y + area.height - height);
  return { x, y, width, height, minWidth, minHeight };
}
