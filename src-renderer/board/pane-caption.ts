import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { createCanvas, FONT } from './paint/canvas';
import type { Palette } from './paint/palette';
import { PANE } from './pane-layout';
import type { Caption } from './scene/scene';

/** In CSS pixels. A narrow pane has the smaller letters. */
const LETTERS = { narrow: 12, wide: 15, wideFrom: 190 } as const;
const LINES = { title: 11, facts: 28 } as const;

/** The words above a pane. They are on the canvas, so that a picture of the board has them. */
export class PaneCaption {
  private readonly context = createCanvas(1, 1);
  private readonly source = new CanvasSource({ resource: this.context.canvas });
  readonly sprite = new Sprite(new Texture({ source: this.source, dynamic: true }));
  private shown = '';

  constructor(private readonly palette: Palette) {}

  /** The width is in device pixels. */
  show(caption: Caption, width: number, ratio: number): void {
    const key = JSON.stringify([caption, width, ratio]);
    if (key === this.shown) return;
    this.shown = key;
    const { context, source } = this;
    source.resize(Math.max(1, width), Math.round(PANE.caption * ratio));
    context.reset();
    context.scale(ratio, ratio);
    context.textBaseline = 'middle';
    const room = width / ratio;
    const size = room < LETTERS.wideFrom ? LETTERS.narrow : LETTERS.wide;
    this.writeTitle(caption, room, size);
    this.writeFacts(caption, room, size - 2);
    source.update();
  }

  /** After a dot in its colour, which grows to hold the place. */
  private writeTitle({ title, style, place }: Caption, room: number, size: number): void {
    const { context, palette } = this;
    const radius = size * 0.62;
    const indent = 2 * radius + 4;
    context.font = `700 ${size}px ${FONT}`;
    const length = Math.min(context.measureText(title).width, room - indent);
    const left = (room - indent - length) / 2;
    context.fillStyle = palette.text;
    context.fillText(title, left + indent, LINES.title, length);
    context.fillStyle = palette.routes[style];
    context.beginPath();
    context.arc(left + radius, LINES.title - 0.5, place ? radius : radius * 0.6, 0, 2 * Math.PI);
    context.fill();
    Object.assign(context, { textAlign: 'center', fillStyle: palette.background, font: `800 ${size - 2}px ${FONT}` });
    if (place) context.fillText(String(place), left + radius, LINES.title, 1.6 * radius);
  }

  private writeFacts({ facts }: Caption, room: number, size: number): void {
    const { context } = this;
    Object.assign(context, { fillStyle: this.palette.text, font: `500 ${size}px ${FONT}` });
    const lines = facts.map((_, at) => facts.slice(0, at + 1).join(' · '));
    // A little squeezing still reads well.
    const fitting = lines.findLast((line) => context.measureText(line).width < room * 1.15);
    context.fillText(fitting ?? facts[0], room / 2, LINES.facts, room);
  }
}
