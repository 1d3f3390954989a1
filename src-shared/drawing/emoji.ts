import type { Spot } from '../grid/geometry';
import { moved } from './clipart';
import type { PathGraphic } from './graphics';

/** A filled path in a square of 100, with the commands M, L, Q, C and Z only, so that every pair of numbers is a point. */
export interface EmojiPart {
  readonly d: string;
  readonly fill: string;
  readonly opacity?: number;
  readonly evenOdd?: boolean;
}

/** One of Microsoft's Fluent Emoji, from the back to the front. Import one as `~emoji/flat/rabbit`. */
export type Emoji = readonly EmojiPart[];

export function drawEmoji(emoji: Emoji, centre: Spot, size: number): PathGraphic[] {
  const scale = size / 100;
  const place = (x: number, y: number): Spot => ({ x: centre.x + (x - 50) * scale, y: centre.y + (y - 50) * scale });
  return emoji.map((part) => ({ kind: 'path', ...part, d: moved(part.d, place) }));
}
