import type { Rectangle } from 'electron';
import { SMALLEST_WINDOW, type WindowSize } from '../page/window-size';

/** Room for the thickest usual border, title bar and menu bar. The real ones are known only once the window is shown. */
const FRAME: WindowSize = { width: 16, height: 72 };

/** As the window's constructor takes it: with the frame, in whole numbers. */
export interface WindowPlace extends Rectangle {
  readonly minWidth: number;
  readonly minHeight: number;
}

function clamp(value: number, least: number, most: number): number {
  return Math.round(Math.min(Math.max(value, least), most));
}

/** Where a window goes if nothing is remembered of it. */
export function centred(page: WindowSize, area: Rectangle): Rectangle {
  const [width, height] = [page.width + FRAME.width, page.height + FRAME.height];
  return { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2, width, height };
}

/** The nearest place that lies wholly within a screen's work area. On a small screen even the least size gives way. */
export function placeWithin(wanted: Rectangle, area: Rectangle): WindowPlace {
  const minWidth = Math.min(SMALLEST_WINDOW.width + FRAME.width, area.width);
  const minHeight = Math.min(SMALLEST_WINDOW.height + FRAME.height, area.height);
  const width = clamp(wanted.width, minWidth, area.width);
  const height = clamp(wanted.height, minHeight, area.height);
  const x = clamp(wanted.x, area.x, area.x + area.width - width);
  const y = clamp(wanted.y, area.y, area.y + area.height - height);
  return { x, y, width, height, minWidth, minHeight };
}
