import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { createCanvas, FONT } from './paint/canvas';
import type { Palette } from './paint/palette';
import { PANE } from './pane-layout';
import type { Caption } from './scene/scene';

/** Font sizes in CSS pixels. A pane counts as wide from a width of `wideFrom`. */
const FONT_SIZE = { narrow: 12, wide: 15, wideFrom: 190 } as const;
const LINE_Y = { title: 11, facts: 28 } as const;

/** The text above a pane. It is drawn on the canvas so that an exported GIF includes it. */
export class PaneCaption {
  private readonly context = createCanvas(1, 1);
  private readonly source = new CanvasSource({ resource: this.context.canvas });
  readonly sprite = new Sprite(new Texture({ source: this.source, dynamic: true }));
  private shown = '';

  constructor(private readonly palette: Palette) {}

  /** `pixels` is the width in device pixels. */
  show(caption: Caption, pixels: number, ratio: number): void {
    const key = JSON.stringify([caption, pixels, ratio]);
    if (key === this.shown) return;
    this.shown = key;
    const { context, source } = this;
    source.resize(Math.max(1, pixels), Math.round(PANE.caption * ratio));
    context.reset();
    context.scale(ratio, ratio);
    context.textBaseline = 'middle';
    const width = pixels / ratio;
    const size = width < FONT_SIZE.wideFrom ? FONT_SIZE.narrow : FONT_SIZE.wide;
    this.writeTitle(caption, width, size);
    this.writeFacts(caption, width, size - 2);
    source.update();
  }

  /** Writes the title after a coloured dot. Once there is a rank, the dot grows and shows it. */
  private writeTitle({ title, style, place }: Caption, width: number, size: number): void {
    const { context, palette } = this;
    const radius = size * 0.62;
    const indent = 2 * radius + 4;
    context.font = `700 ${size}px ${FONT}`;
    const length = Math.min(context.measureText(title).width, width - indent);
    const left = (width - indent - length) / 2;
    context.fillStyle = palette.text;
    context.fillText(title, left + indent, LINE_Y.title, length);
    context.fillStyle = palette.routes[style];
    context.beginPath();
    context.arc(left + radius, LINE_Y.title - 0.5, place ? radius : radius * 0.6, 0, 2 * Math.PI);
    context.fill();
    Object.assign(context, { textAlign: 'center', fillStyle: palette.background, font: `800 ${size - 2}px ${FONT}` });
    if (place) context.fillText(String(place), left + radius, LINE_Y.title, 1.6 * radius);
  }

  private writeFacts({ facts }: Caption, width: number, size: number): void {
    const { context } = this;
    Object.assign(context, { fillStyle: this.palette.text, font: `500 ${size}px ${FONT}` });
    const lines = facts.map((_, at) => facts.slice(0, at + 1).join(' · '));
    // Text that is squeezed a little is still easy to read.
    const fitting = lines.findLast((line) => context.measureText(line).width < width * 1.15);
    context.fillText(fitting ?? facts[0], width / 2, LINE_Y.facts, width);
  }
}
