import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DARKNESS_ALPHA, WEAK_WALL_ALPHA } from '#renderer/board/paint/palette';
import { PLACE_TOKENS } from '#renderer/board/places/place-style';
import { PLACES, type Place } from '#shared/game/places';

type Colour = readonly number[];
type Tokens = Record<string, Colour>;

const SHEET = ['tokens', 'places'].map((name) => readFileSync(`src-renderer/styles/${name}.css`, 'utf8')).join('');
const LIGHT = ':root[data-theme="light"]';
/** What WCAG asks of small text. More makes nothing clearer. */
const AMPLE = 4.5;
const LINES = ['wall', 'border', 'trail', 'hint', 'text', ...Array.from({ length: 10 }, (_, at) => `route-${at}`)];
const PIECES = ['player', 'monster', 'trap', 'exit', 'key', 'potion', 'gem', 'patrol', 'hunter', 'boulder', 'plate'];

function ruleOf(selector: string): Tokens {
  const [, rest] = SHEET.split(`\n${selector} {`);
  const tokens = rest.slice(0, rest.indexOf('}')).matchAll(/--([\w-]+): #(\w{6});/g);
  return Object.fromEntries([...tokens].map(([, name, hex]) => [name, [...Buffer.from(hex, 'hex')]]));
}

function tokensOf(theme: string, place?: Place): Tokens {
  const own = place ? ['[data-place]', `[data-place="${place}"]`] : [];
  const selectors =
    theme === 'dark' ? [':root', ...own] : [':root', LIGHT, ...own, ...own.map((one) => `${LIGHT} ${one}`)];
  return Object.assign({}, ...selectors.map(ruleOf));
}

/** WCAG's ratio. It knows only how light a colour is, so it holds in greyscale. */
function contrast(...pair: [Colour, Colour]): number {
  const [a, b] = pair.map((colour) => {
    const [red, green, blue] = colour.map((byte) =>
      byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

function over(colour: Colour, ground: Colour, opacity: number): Colour {
  return colour.map((byte, at) => byte * opacity + ground[at] * (1 - opacity));
}

/** How clearly each thing stands out from the worse of the two floors. A piece has a body and a dark edge to do it with. */
function clarityOf(tokens: Tokens, dusk = 0): Record<string, number> {
  const seen = (colour: Colour): Colour => over(tokens.background, colour, dusk);
  const onFloors = (colour: Colour, opacity = 1): number =>
    Math.min(
      ...[tokens.floor, tokens['floor-alt']].map((floor) => contrast(seen(over(colour, floor, opacity)), seen(floor))),
    );
  return Object.fromEntries([
    ['wall-weak', onFloors(tokens['wall-weak'], WEAK_WALL_ALPHA)],
    ...LINES.map((name) => [name, onFloors(tokens[name])]),
    ...PIECES.map((name) => [name, Math.max(onFloors(tokens[name]), onFloors(tokens.ink))]),
  ]);
}

describe.each(['dark', 'light'].flatMap((theme) => PLACES.map((place) => ({ theme, place }))))(
  '$place, $theme',
  ({ theme, place }) => {
    const tokens = tokensOf(theme, place);

    test('has every colour of its own', () => {
      const own = ruleOf(`${theme === 'light' ? `${LIGHT} ` : ''}[data-place="${place}"]`);
      expect(Object.keys(own)).toEqual(expect.arrayContaining([...PLACE_TOKENS, 'background', 'fog', 'floor', 'wall']));
    });

    test('shows walls, paths and pieces as clearly as the plain look', () => {
      const plain = clarityOf(tokensOf(theme));
      const faint = Object.entries(clarityOf(tokens)).filter(([name, ratio]) => ratio < Math.min(plain[name], AMPLE));
      expect(faint.map(([name, ratio]) => `${name} ${ratio.toFixed(2)} < ${plain[name].toFixed(2)}`)).toEqual([]);
    });

    test('stays readable outside the torchlight', () => {
      const clarity = clarityOf(tokens, DARKNESS_ALPHA);
      expect(clarity.wall).toBeGreaterThan(2.5);
      expect(clarity.monster).toBeGreaterThan(2.5);
      expect(clarity['wall-weak']).toBeGreaterThan(1.75);
    });

    test('keeps the details of its floor too faint to be mistaken for a piece', () => {
      for (const shade of ['floor-alt', 'floor-detail'])
        expect(contrast(tokens[shade], tokens.floor)).toBeLessThan(1.4);
    });
  },
);
