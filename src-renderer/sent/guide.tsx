import type { VNode } from 'preact';
import { COST } from '#shared/game/rules';
import type { Run } from '#shared/game/run';
import { directionsOf, Side } from '#shared/grid/grid';
import type { PieceKind } from '#shared/pieces/kind';
import { piecesIn } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { t } from '#shared/text/translate';
import { CommandButton } from '../widgets/button';
import { Picture } from '../widgets/picture';
import { nameOfObstacle, ObstaclePicture } from '../widgets/prices';
import './guide.css';

interface Entry {
  readonly picture: VNode;
  readonly name: string;
  /** The health that it takes or, if negative, gives. */
  readonly price?: number;
  readonly rule?: string;
}

/** The goal, and what this maze holds, with its prices. The full one adds every rule. */
export function Guide({ run, size }: { run: Run; size: 'brief' | 'full' }): VNode {
  const { maze, rules } = run;
  const isFull = size === 'full';
  const hasFloors = maze.grid.geometry.floors.length > 1;
  const entries = [...wallsOf(run), ...kindsOf(run).map((kind) => entryOf(kind, run))];
  return (
    <div class={`sent-guide ${size}`}>
      <p class="sent-goal">
        <Picture subject="exit" />
        <strong>{t(maze.pieces.keys.length > 0 ? 'sent.goalWithKeys' : 'sent.goal')}</strong>
      </p>
      <ul>
        {entries.map(({ picture, name, price, rule }) => (
          <li key={name}>
            {picture}
            <span>
              {name}{' '}
              {price && (
                <strong class={price > 0 ? 'damage' : 'healing'}>{price > 0 ? `−${price}` : `+${-price}`}</strong>
              )}
            </span>
            {isFull && rule && <small>{rule}</small>}
          </li>
        ))}
        {!isFull && (hasFloors || entries.length > 0) && (
          <li>
            <CommandButton id="help" icon={null} label={t('rules.title')} kind="outlined" />
          </li>
        )}
      </ul>
      <p class="muted by-touch">{t('sent.byTouch')}</p>
      <p class="muted by-keys">
        {t('sent.byKeys')} {rules === 'adventure' && t('sent.wallByKeys')}
      </p>
      {isFull && rules === 'adventure' && <p class="muted by-touch">{t('sent.wallByTouch')}</p>}
      {isFull && rules === 'adventure' && <p class="muted">{t('sent.health')}</p>}
      {isFull && hasFloors && <p class="muted">{t('sent.stairs')}</p>}
    </div>
  );
}

function wallsOf({ maze: { grid }, rules }: Run): Entry[] {
  if (rules === 'classic') return [];
  const sides = directionsOf(grid);
  let hasWeak = false;
  for (let cell = 0; cell < grid.size && !hasWeak; cell++)
    hasWeak = grid.isFloor(cell) && sides.some((side) => grid.side(cell, side) === Side.Weak);
  return (hasWeak ? (['strongWall', 'weakWall'] as const) : (['strongWall'] as const)).map((wall) => ({
    picture: <ObstaclePicture obstacle={wall} />,
    name: nameOfObstacle(wall),
    price: COST[wall],
  }));
}

function kindsOf({ maze, rules }: Run): PieceKind[] {
  return PIECE_KINDS.filter((kind) => (rules === 'adventure' || !kind.needs) && piecesIn(maze, kind).length > 0);
}

function entryOf({ name, damage, healing }: PieceKind, { maze }: Run): Entry {
  return {
    picture: (
      <span class="obstacle-picture">
        <Picture subject={name} />
      </span>
    ),
    name: t(name === 'trap' && !maze.pieces.trapsVisible ? 'firstCard.hiddenTrap' : `pieces.${name}.name`),
    price: damage ?? (healing && -healing),
    rule: t(name === 'gem' || name === 'trap' ? `sent.${name}` : `pieces.${name}.help`),
  };
}
