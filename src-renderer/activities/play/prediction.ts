import { switchesBetween } from '#renderer/board/scene/piece-figures';
import type { Guides, PredictedWay } from '#renderer/board/scene/scene';
import { isSeen } from '#shared/game/known-game';
import type { Run } from '#shared/game/run';
import { catcherIn, type Step } from '#shared/game/step';
import type { Cell, Direction } from '#shared/grid/grid';
import { GONE, type PieceKind } from '#shared/pieces/kind';
import { piecesLeft } from '#shared/pieces/position';
import { t } from '#shared/text/translate';

/** The monster, trap or patrol that a move would meet. A hunter is left out, since a `Prediction` names it. */
export function enemyAhead(run: Run, direction: Direction): PieceKind | undefined {
  return run.stepsAhead([direction])[0]?.events.find(({ hurts, kind }) => hurts && !kind.blocks)?.kind;
}

/** What the pieces would do in answer to some moves, as far as the player can know. */
export class Prediction {
  private readonly steps: readonly Step[];

  constructor(
    private readonly run: Run,
    moves: Iterable<Direction>,
  ) {
    this.steps = run.maze.pieces.interact ? run.stepsAhead(moves) : [];
  }

  /** One for each piece in sight that would move, or that moves by itself and would stay. */
  get ways(): NonNullable<Guides['predicted']> {
    if (this.steps.length === 0) return [];
    const { conditions, position } = this.run.known;
    return conditions.maze.pieces.movingKinds
      .filter((kind) => kind.shape === 'cell' && piecesLeft(conditions, position, kind).length > 0)
      .flatMap((kind) =>
        (position.pieceCells[kind.name] ?? []).flatMap((cell, index) => {
          const way = cell === GONE ? undefined : this.wayOf(kind, index, cell);
          return way && (kind.move || way.cells.length > 1 || way.end !== 'rests') ? [way] : [];
        }),
      );
  }

  /** A few words for each thing that would happen, the worst first. */
  get news(): string[] {
    const { steps, run } = this;
    if (steps.length === 0) return [];
    const catcher = steps.map(catcherIn).find(Boolean);
    if (catcher) return [t('tip.caught', { name: t(`pieces.${catcher.name}.name`) })];
    const deeds = steps.flatMap(({ events }) => events.map(({ kind, deed }) => deed && kind.effects?.[deed]?.text));
    const moves = steps.flatMap(({ pieceMoves }) => pieceMoves.map(({ kind }) => kind.effects?.step?.text));
    const switches = switchesBetween(run.known.conditions, steps[0].before, steps[steps.length - 1].after, run.sight);
    const keys = [...(deeds.some(Boolean) ? deeds : moves), ...switches.map(({ effect }) => effect.text)];
    return [...new Set(keys)].flatMap((key) => (key ? [t(key)] : []));
  }

  private wayOf(kind: PieceKind, index: number, from: Cell): PredictedWay {
    const cells = [from];
    for (const { pieceMoves, after } of this.steps) {
      for (const { to } of pieceMoves.filter((move) => move.kind === kind && move.index === index)) {
        const strikes = kind.damage !== undefined && cells.at(-1) === after.cell;
        if (to === GONE) return { kind, cells, end: strikes ? 'strikes' : 'goes' };
        cells.push(to);
        if (!isSeen(to, this.run.sight)) return { kind, cells, end: 'unseen' };
      }
    }
    return { kind, cells, end: 'rests' };
  }
}
