import { isMark } from './marks';
import type { Line } from './page';

const WALLS: readonly string[] = [...'#%XxWw█@▓▒■🧱⬛🟫🌲🌳'];
/** Floor beside a true wall, and wall when there is none. */
const SPARE_WALLS: readonly string[] = [...'*░'];
const FLOORS = new Set(' .·•∙*Oo0_-░□⬜');
const EMOJI = /\p{Extended_Pictographic}/u;

export type Tile = 'wall' | 'floor' | 'mark' | 'strange';

/** Whether a line could be a row of tiles, with at most a little damage. */
export function isTileRow(text: string): boolean {
  const words = text.match(/\p{L}{3,}/gu) ?? [];
  if (words.some((word) => new Set(word.toUpperCase().replace(/[XOW]/g, '')).size >= 3)) return false;
  let [tiles, marks, strange] = [0, 0, 0];
  for (const character of text) {
    if (character === ' ' || character === '\t') continue;
    if (WALLS.includes(character) || '.·*Oo░▀▄□'.includes(character) || EMOJI.test(character)) tiles++;
    else if (isMark(character) && !/\d/.test(character)) marks++;
    else if (!FLOORS.has(character)) strange++;
  }
  return strange === 0 ? tiles > 0 || (/^\S( +\S)?$/.test(text) && marks > 0) : strange * 4 <= tiles;
}

/** What each character of one file stands for. */
export class TileLegend {
  readonly wall: string | undefined;
  readonly isPacMan: boolean;
  private readonly counts = new Map<string, number>();

  constructor(rows: readonly Line[]) {
    const narrow = new Uint32Array(0x10000);
    for (const { text } of rows) {
      for (let at = 0; at < text.length; at++) {
        const code = text.codePointAt(at) ?? 0;
        if (code <= 0xffff) narrow[code]++;
        else this.add(text.slice(at, ++at + 1), 1);
      }
    }
    for (let code = 0; code < narrow.length; code++)
      if (narrow[code] > 0) this.add(String.fromCharCode(code), narrow[code]);
    const corner = [...rows[0].text.trim().slice(0, 40)].filter(
      (tile) => EMOJI.test(tile) && !isMark(tile) && tile !== '⬜',
    );
    this.wall = this.mostOf(WALLS) ?? this.mostOf(SPARE_WALLS) ?? corner[0];
    const hasGoal = [...'EeGgFf'].some((mark) => this.count(mark) > 0);
    this.isPacMan =
      this.count('P') + this.count('p') > 0 &&
      this.count('.') > 0 &&
      (this.wall === '%' || (!hasGoal && this.count(' ') > this.count('.')));
  }

  count(character: string): number {
    return this.counts.get(character) ?? 0;
  }

  /** Whether the floor is drawn with something that can be seen, so that no row can have lost its end. */
  get hasVisibleFloor(): boolean {
    return [...'.·Oo0⬜□_-'].some((floor) => this.count(floor) > 0) && !this.isPacMan;
  }

  tileOf(character: string): Tile {
    if (character.toUpperCase() === this.wall?.toUpperCase()) return 'wall';
    if (character === '.' && this.isPacMan) return 'mark';
    if (FLOORS.has(character)) return this.standsOut(character) ? 'mark' : 'floor';
    // One X among other walls marks the spot; many are a second kind of wall, or something else again.
    if (WALLS.includes(character)) return isMark(character) && this.count(character) === 1 ? 'mark' : 'strange';
    return isMark(character) || EMOJI.test(character) ? 'mark' : 'strange';
  }

  /** A kind of floor that is used once or twice among much of another marks something. */
  private standsOut(floor: string): boolean {
    const count = this.count(floor);
    return floor !== ' ' && count <= 2 && [...FLOORS].some((other) => this.count(other) > 2 * count);
  }

  private add(character: string, count: number): void {
    this.counts.set(character, this.count(character) + count);
  }

  private mostOf(characters: readonly string[]): string | undefined {
    return characters.filter((character) => this.count(character) > 0).sort((a, b) => this.count(b) - this.count(a))[0];
  }
}
