import { PUSH_STAGES } from '#renderer/board/paint/racer-art';
import type { Figure } from '#renderer/board/scene/scene';
import { along, gapBetween } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import type { Racer } from './racer';
import type { Round } from './round';

/** The corner of a cell to which each seat gives way. */
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
] as const;
/** In cells, and as a share of the usual size, for racers who stand in the same place. */
const CROWDED = { shift: 0.22, size: 0.68 } as const;
const DAMAGE = { ms: 1100, rise: 0.7 } as const;

/** Every racer, with `onTop` drawn last. Racers who meet move apart and shrink, so that none is hidden. */
export function racerFigures({ racers }: Round, onTop?: Racer): Figure[] {
  return racers
    .toSorted((a, b) => Number(a === onTop) - Number(b === onTop))
    .map((racer) => {
      const { seat, avatar, run } = racer;
      const { spot, facing } = avatar;
      const gaps = racers.filter((other) => other !== racer).map((other) => gapBetween(other.avatar.spot, spot));
      const crowding = clamp(2 * (0.9 - Math.min(...gaps)), 0, 1);
      return {
        kind: run.status === 'dead' ? 'fallenRacer' : 'racer',
        style: seat,
        facing,
        x: spot.x + CORNERS[seat].x * CROWDED.shift * crowding,
        y: spot.y + CORNERS[seat].y * CROWDED.shift * crowding,
        size: 1 - (1 - CROWDED.size) * crowding,
      };
    });
}

/** The price of a wall that the racer has bumped, the ring while they push it, and the damage just taken. */
export function racerSigns({ avatar, run, bump, walker, lastDamage }: Racer, time: number): Figure[] {
  const { spot } = avatar;
  const signs: Figure[] = [];
  const price = bump === undefined ? 0 : run.priceOf(bump);
  if (bump !== undefined && price > 0 && Number.isFinite(price)) {
    const wall = along(run.maze.grid.geometry.edge(run.cell, bump));
    signs.push({ kind: 'costTag', style: price, ...wall });
  }
  const pushed = walker.pushFraction(performance.now());
  if (pushed !== undefined) signs.push({ kind: 'pushRing', style: Math.ceil(pushed * PUSH_STAGES), ...spot });
  const age = lastDamage ? (time - lastDamage.time) / DAMAGE.ms : 1;
  if (age < 1) {
    const y = spot.y - 0.6 - DAMAGE.rise * age;
    signs.push({ kind: 'costTag', style: lastDamage?.amount, x: spot.x, y, alpha: Math.min(1, 3 * (1 - age)) });
  }
  return signs;
}
