// The type of every `~emoji/…` import. `scripts/lib/emoji.mjs` makes the modules themselves.
import type { Emoji } from './emoji';

declare const emoji: Emoji;
export default emoji;
