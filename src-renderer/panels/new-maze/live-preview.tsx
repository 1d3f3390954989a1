import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useJob } from '#renderer/widgets/use-job';
import { MAX_FLOORS } from '#shared/grid/build';
import type { MazeOrder } from '#shared/ipc/algorithms';
import { MIN_SIDE } from '#shared/maze/limits';
import type { Recipe } from '#shared/maze/recipe';
import { dotsOfText, wordOfMask } from '#shared/maze/text-mask';
import { Playback } from '#shared/recording/playback';
import { t } from '#shared/text/translate';
import type { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import { isWithin } from '#shared/util/numbers';
import { useApp } from '../app-context';

/** In CSS pixels, and in cells. An outline needs more cells to be recognised. */
const SIDE = 300;
const CELLS = { plain: 18, shaped: 24, perDot: 2 } as const;
const SHOW_MS = 3000;

/** A small maze of the kind that the form describes, making itself. `refusal` is why the full maze cannot be made. */
export function LivePreview({ order, refusal }: { order: MazeOrder; refusal?: UserError }): VNode {
  const { board, client } = useApp();
  const ref = useRef<HTMLCanvasElement>(null);
  const recipe = shrunk(order.recipe);
  const { value, error, busy } = useJob(
    (job) => client.call('maze.preview', { job, recipe, record: true }),
    [JSON.stringify(recipe)],
  );
  const recording = value?.recording;
  // A layout effect, so that the previous maze is never shown as if it were the new one.
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!recording || !canvas) return undefined;
    const playback = new Playback(recording);
    const began = performance.now();
    let frame = 0;
    const draw = (): void => {
      const done = board.reducesMotion ? 1 : (performance.now() - began) / SHOW_MS;
      playback.seek(done * playback.frameCount);
      board.paintInto(canvas, SIDE, {
        grid: playback.grid,
        marks: playback.marks,
      });
      if (done < 1) frame = requestAnimationFrame(draw);
    };
    draw();
    return () => cancelAnimationFrame(frame);
  }, [board, recording]);
  // An outline may vanish only because the preview is small.
  const problem =
    refusal?.message ?? (error && (error.code === 'recipe.emptyOutline' ? t('newMaze.tooFine') : error.message));
  return (
    <div class="live-preview" aria-busy={busy}>
      <canvas ref={ref} role="img" aria-label={t('newMaze.preview')} hidden={problem !== undefined} />
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}

/** Words can be read only if each of their dots gets a few cells. */
function cellsAcross(mask?: string): number {
  if (!mask) return CELLS.plain;
  const dots = wordOfMask(mask) ? attempt(() => dotsOfText(mask)) : undefined;
  return Math.max(CELLS.shaped, dots ? CELLS.perDot * Math.max(dots.length, dots[0].length) : 0);
}

/** Accepts numbers that are only half typed. */
function shrunk(full: Recipe): Recipe {
  const floors = isWithin(full.floors ?? 1, 1, MAX_FLOORS) ? full.floors : undefined;
  const weave = isWithin(full.weave ?? 0, 0, 100) ? full.weave : undefined;
  // Floors lie side by side, and share the room.
  const most = cellsAcross(full.mask) / Math.sqrt(Math.ceil(Math.sqrt(floors ?? 1)));
  const shrink = Math.min(1, most / Math.max(full.width, full.height));
  const odd = Number(full.grid === 'polar');
  const [width, height] = [full.width, full.height].map(
    (side) => Math.max(MIN_SIDE, Math.round(side * shrink) || 0) | odd,
  );
  return { ...full, width, height, floors, weave, hazards: undefined };
}
