import { isOn } from '#renderer/board/scene/piece-figures';
import { isSeen } from '#shared/game/known-game';
import type { Run } from '#shared/game/run';
import { Steering } from '#shared/game/steering';
import { refusalOf, type Step } from '#shared/game/step';
import { radiusOfSide } from '#shared/grid/build';
import { type Cell, type Direction, directionsOf, type Grid } from '#shared/grid/grid';
import { cellsOfPiece, GONE, type Piece, type PieceKind } from '#shared/pieces/kind';
import { t } from '#shared/text/translate';
import { enemyAhead, Prediction } from './prediction';

/** Indexed by arrow, so that a direction is named after the keys that take it. */
export const ARROW_NAMES = [
  'north',
  'east',
  'south',
  'west',
  'northEast',
  'southEast',
  'southWest',
  'northWest',
  'upstairs',
  'downstairs',
] as const;

/** Of one kind of piece. */
const MOST_NAMED = 3;

/** Where a cell lies, as the end of a sentence. Columns, rows, rings and floors count from 1. */
export function cellInWords(grid: Grid, cell: Cell): string {
  const [x, y, floor] = grid.pointOf(cell);
  const place =
    grid.build?.kind === 'polar' ? placeInRings(grid, cell) : t('access.place.inRows', { x: x + 1, y: y + 1 });
  return floor === undefined ? place : t('access.place.onFloor', { place, floor: floor + 1 });
}

/** The ways that are open to the player, with what is seen in them. */
export function waysInWords(run: Run): string {
  const open = directionsOf(run.maze.grid).filter((way) => run.priceOf(way) === 0);
  if (open.length === 0) return t('access.walledIn');
  return t('access.open', { ways: open.map((way) => wayOut(run, way)).join(', ') });
}

/** Announces a new floor, stairs or a crossing. Empty for an ordinary cell. */
export function arrivalInWords(grid: Grid, cell: Cell, cameBy?: Direction): string {
  const fixture = grid.fixtureAt(cell);
  if (!fixture) return '';
  // In a maze with floors, the last two directions are up and down the stairs.
  const hasClimbed = grid.geometry.floors.length > 1 && cameBy !== undefined && [1, 2].includes(grid.degree - cameBy);
  return hasClimbed ? t('access.floor', { floor: grid.geometry.floorOf(cell) + 1 }) : t(`access.fixture.${fixture}`);
}

/** Where the pieces in sight that have just moved by themselves now stand. */
export function movedPiecesInWords(run: Run, { before, after }: Step): string[] {
  return run.maze.pieces.movingKinds
    .filter(({ shape, move }) => shape === 'cell' && move)
    .flatMap((kind) =>
      (after.pieceCells[kind.name] ?? [])
        .filter((cell, at) => cell !== GONE && cell !== before.pieceCells[kind.name]?.[at] && isSeen(cell, run.sight))
        .slice(0, MOST_NAMED)
        .map((cell) => pieceInWords(run, kind, cell)),
    );
}

/** The nearest pieces in sight, of each kind that can block or open a way. */
export function nearPiecesInWords(run: Run): string[] {
  const gap = (piece: Piece): number => run.maze.grid.distance(run.cell, cellsOfPiece(piece)[0]);
  return run.maze.pieces.kinds
    .filter((kind) => kind.blocks || kind.isOn || kind.shape === 'side')
    .flatMap((kind) =>
      run
        .piecesLeft(kind)
        .filter((piece) => isSeen(piece, run.sight))
        .toSorted((a, b) => gap(a) - gap(b))
        .slice(0, MOST_NAMED)
        .map((piece) => pieceInWords(run, kind, piece)),
    );
}

/** What a move would bring, for a player who cannot see the board's prediction. */
export function predictionInWords(run: Run, move: Direction): string {
  const refusal = refusalOf(run, run.position, move);
  if (refusal) return asSentence(t(refusal));
  if (!run.canStep(move)) return waysInWords(run);
  const { news, ways } = new Prediction(run, [move]);
  const places = ways
    .filter(({ end }) => end === 'rests')
    .slice(0, MOST_NAMED)
    .map(({ kind, cells }) =>
      t('access.wouldBe', {
        name: t(`pieces.${kind.name}.name`),
        place: cellInWords(run.maze.grid, cells[cells.length - 1]),
      }),
    );
  const enemy = enemyAhead(run, move);
  const met = enemy ? [t(`pieces.${enemy.name}.met`)] : [];
  return [...met, ...news.map(asSentence), ...places].join(' ') || t('access.safe');
}

/** Adds a full stop to a tip's words, so that a screen reader pauses after them. */
export function asSentence(words: string): string {
  return /[.!?]$/.test(words) ? words : `${words}.`;
}

function pieceInWords(run: Run, kind: PieceKind, piece: Piece): string {
  const name = t(`pieces.${kind.name}.name`);
  const [place, other] = cellsOfPiece(piece).map((cell) => cellInWords(run.maze.grid, cell));
  const on = isOn(run, run.position, kind, piece);
  if (kind.shape === 'side') return t(on ? 'access.openSideIs' : 'access.shutSideIs', { name, place, other });
  return t(on ? 'access.pressedIs' : 'access.pieceIs', { name, place });
}

function placeInRings(grid: Grid, cell: Cell): string {
  const { geometry } = grid;
  const ring = radiusOfSide(grid.width) - grid.pointOf(cell)[1];
  if (ring === 0) return t('access.place.centre');
  const [{ x, y }, box] = [geometry.centre(cell), geometry.floors[geometry.floorOf(cell)]];
  const hours = (6 * Math.atan2(x - box.x - box.width / 2, box.y + box.height / 2 - y)) / Math.PI;
  return t('access.place.inRing', { ring, hour: Math.round(hours + 12) % 12 || 12 });
}

function wayOut(run: Run, direction: Direction): string {
  const way = t(`access.way.${ARROW_NAMES[new Steering(run.maze.grid).arrowOf(run.cell, direction)]}`);
  const refusal = refusalOf(run, run.position, direction);
  const news = refusal ? [t(refusal)] : new Prediction(run, [direction]).news;
  const plain = wayWithDanger(run, direction, way);
  return news.length > 0 ? t('access.withPiece', { way: plain, what: news.join(', ') }) : plain;
}

function wayWithDanger(run: Run, direction: Direction, way: string): string {
  const enemy = enemyAhead(run, direction);
  if (enemy?.name === 'monster') return t('access.withMonster', { way });
  if (enemy?.name === 'patrol') return t('access.withPatrol', { way });
  return enemy || run.suspects(direction) ? t('access.withDanger', { way }) : way;
}
