import type { Board } from '#renderer/board/board';
import { RACER_STYLES } from '#renderer/board/paint/racer-art';
import {
  type Caption,
  type Figure,
  figureIn,
  type Pane,
  type Scene,
  type ShownRoute,
} from '#renderer/board/scene/scene';
import { type Place, placeOfMaze } from '#shared/game/places';
import { type Area, areaAround } from '#shared/grid/area';
import { between, type Spot } from '#shared/grid/geometry';
import { type Cell, type Grid, Hazard } from '#shared/grid/grid';
import { t } from '#shared/text/translate';
import type { Seat } from '#shared/versus/match';
import type { Racer } from './racer';
import { racerFigures, racerSigns } from './racer-figures';
import type { Round } from './round';

/** In CSS pixels: the cells of a pane, and the smallest at which the racers share one board. */
const CELL = { pane: 32, shared: 20 } as const;
/** In CSS pixels: what the bar and the margins take of the window. */
const TAKEN = { width: 36, height: 96 } as const;
const FOLLOW_MS = 160;

/** Whether a round's maze can be shown whole, at a size that is easy to see from a sofa. */
export function fitsWhole({ course }: Round, { width, height, ratio }: Board['camera']['view']): boolean {
  const { grid } = course.maze;
  return (
    (width / ratio - TAKEN.width) / grid.width >= CELL.shared &&
    (height / ratio - TAKEN.height) / grid.height >= CELL.shared
  );
}

/** The maze with the trails of some of the racers. A monster or a trap shows while it can still hurt one of those. */
class RoundTerrain {
  readonly grid: Grid;
  readonly place: Place;
  readonly showsWeakWalls: boolean;

  constructor(
    readonly round: Round,
    private readonly own: readonly Racer[],
  ) {
    const { grid, data } = round.course.maze;
    this.grid = grid;
    const place = placeOfMaze(data);
    // The forge's walls are lines of the first racer's colour, among which their trail is lost.
    this.place = place === 'forge' ? 'dungeon' : place;
    this.showsWeakWalls = round.rules === 'adventure';
  }

  get routes(): ShownRoute[] {
    return this.own.map(({ avatar, seat }) => ({ links: avatar.trail, style: RACER_STYLES[seat], isSolid: true }));
  }

  visibleHazard(cell: Cell): Hazard {
    return this.own.every(({ run }) => run.position.spent.includes(cell)) ? Hazard.None : this.grid.hazardAt(cell);
  }

  figures(): readonly Figure[] {
    const { round, grid, own } = this;
    const ahead = own.filter(({ headStart }) => headStart > 0);
    const signs = round.winners.length > 0 ? [] : own.flatMap((racer) => racerSigns(racer, round.time));
    return [
      figureIn(grid, 'start')(round.course.maze.start),
      ...ahead.map(({ maze, seat }) => ({ ...figureIn(grid, 'racerStart')(maze.start), style: seat })),
      ...round.course.maze.exits.map(figureIn(grid, 'exit')),
      ...racerFigures(round, own.length === 1 ? own[0] : undefined),
      ...signs,
    ];
  }
}

/** The part of the maze around one racer. */
class RacerPane extends RoundTerrain implements Pane {
  centre: Spot;
  /** Kept, since translating it in every frame would be slow. */
  private toGo = { steps: -1, text: '' };

  constructor(
    round: Round,
    readonly racer: Racer,
    private readonly name: string,
  ) {
    super(round, [racer]);
    this.centre = racer.avatar.spot;
  }

  caption(): Caption {
    const { racer, round } = this;
    const steps = racer.stepsToExit;
    const rank = 1 + round.racers.filter((other) => other.stepsToExit < steps).length;
    if (steps !== this.toGo.steps) this.toGo = { steps, text: t('versus.toGo', { steps }) };
    return { title: this.name, style: RACER_STYLES[racer.seat], rank, facts: [this.toGo.text] };
  }
}

/** A round on one board or, if `nameOf` is given, in a pane for each racer. */
export class RoundScene extends RoundTerrain implements Scene {
  readonly panes: readonly RacerPane[] | undefined;
  readonly readableCell = CELL.pane;
  /** Keeps the thick border of large cells clear of the bar. */
  readonly margin = 6;

  constructor(
    round: Round,
    private readonly board: Board,
    nameOf?: (seat: Seat) => string,
  ) {
    super(round, round.racers);
    this.panes = nameOf && round.racers.map((racer) => new RacerPane(round, racer, nameOf(racer.seat)));
  }

  override figures(): readonly Figure[] {
    return this.panes ? [] : super.figures();
  }

  show(): void {
    const { camera } = this.board;
    this.board.show(this);
    if (!this.panes) return;
    camera.zoomToPlay(this.panes[0].centre);
    camera.finishZoom();
  }

  /** Repaints what has changed for one racer: around a cell, or everything. */
  repaintFor(racer: Racer, cell?: Cell): void {
    this.repaintArea(racer, cell === undefined ? undefined : areaAround(this.grid.geometry.centre(cell), 1));
  }

  /** Returns whether anyone is still gliding. */
  tick(elapsed: number): boolean {
    const { reducesMotion } = this.board;
    for (const racer of this.round.racers) {
      const grown = racer.avatar.tick(elapsed, reducesMotion);
      if (!grown.isEmpty) this.repaintArea(racer, grown);
    }
    const easing = reducesMotion ? 1 : 1 - Math.exp(-elapsed / FOLLOW_MS);
    for (const pane of this.panes ?? []) pane.centre = between(pane.centre, pane.racer.avatar.spot, easing);
    return this.round.racers.some(({ avatar }) => avatar.isMoving);
  }

  private repaintArea(racer: Racer, area: Area | undefined): void {
    this.board.repaint(area, this.round.racers.indexOf(racer));
  }
}
