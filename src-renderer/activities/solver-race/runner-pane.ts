import { BoardMark } from '#renderer/board/paint/palette';
import type { Caption, Figure, Pane, Scene, ShownRoute, Terrain } from '#renderer/board/scene/scene';
import { type Cell, type Grid, Hazard } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Mark } from '#shared/recording/recording';
import { formatCount, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { type Runner, shownRoutes } from './runner';

/** A recorded mark in its solver's own colour: bright at the front of the search, and faint behind. */
export function inColourOf({ row }: Runner, mark: Mark): Mark {
  if (mark === Mark.Plain) return mark;
  return row.style + (mark === Mark.Frontier || mark === Mark.FrontierBack ? BoardMark.Front : BoardMark.Ground);
}

/** One solver of a race, alone on a copy of the maze. */
export class RunnerPane implements Pane {
  readonly grid: Grid;
  readonly place: Terrain['place'];
  readonly fog: Terrain['fog'];
  readonly showsWeakWalls?: boolean;
  readonly showsBlocks: Terrain['showsBlocks'];
  readonly marks: Terrain['marks'];
  readonly sample: Terrain['sample'];
  readonly notes: Terrain['notes'];
  private readonly colours: Uint8Array;

  /** `maze` is the scene without any solver. */
  constructor(
    readonly runner: Runner,
    private readonly finish: number | undefined,
    private readonly maze: Scene,
  ) {
    const { grid, marks, notes, recording } = runner.playback;
    this.grid = maze.grid;
    this.place = maze.place;
    this.fog = maze.fog;
    this.showsWeakWalls = maze.showsWeakWalls;
    this.showsBlocks = maze.showsBlocks;
    this.notes = notes;
    this.colours = marks.map((mark) => inColourOf(runner, mark));
    if (recording.scale > 1 && grid instanceof SquareGrid)
      this.sample = { grid, marks: this.colours, scale: recording.scale };
    else this.marks = this.colours;
  }

  get routes(): readonly ShownRoute[] {
    return this.runner.finished ? shownRoutes([this.runner.row]).map((route) => ({ ...route, isSolid: true })) : [];
  }

  /** Call it when the mark of that cell of the recording has changed. */
  paint(recorded: Cell): void {
    this.colours[recorded] = inColourOf(this.runner, this.runner.playback.marks[recorded]);
  }

  visibleHazard(cell: Cell): Hazard {
    return this.maze.visibleHazard?.(cell) ?? Hazard.None;
  }

  figures(): readonly Figure[] {
    const { figure } = this.runner;
    return [...this.maze.figures(), ...(figure && !this.isInFog(figure) ? [figure] : [])];
  }

  caption(): Caption {
    const { row, visited, finished } = this.runner;
    const { found, gaveUp } = row.result ?? {};
    const facts = [`${t('solvers.visited')} ${formatCount(visited)}`];
    if (finished && found) facts.push(`${t('solvers.route')} ${formatCount(found.moves.length)}`);
    else if (finished) facts.unshift(t(gaveUp ? 'solvers.gaveUp' : 'solvers.noRoute'));
    // The damage explains why a route through walls can be shorter than the shortest walk.
    if (finished && found?.damage) facts.push(`${t('solvers.damage')} ${formatCount(found.damage)}`);
    return { title: titleOf(row.solver), style: row.style, rank: finished ? this.finish : undefined, facts };
  }

  private isInFog(figure: Figure): boolean {
    return Boolean(this.fog?.covers(this.grid.geometry.cellAt(figure) ?? 0));
  }
}
