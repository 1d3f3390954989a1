import { Clapperboard, Dices, Pencil, Play, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readPalette } from '#renderer/board/paint/palette';
import { exportMaze } from '#renderer/navigation/commands';
import type { GameRequest } from '#renderer/navigation/mode';
import { orderRequest } from '#renderer/navigation/orders';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { Legend } from '#renderer/widgets/legend.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { MAX_EDITED_SIDE } from '#shared/editor/sheet';
import { MAX_TILED_CELLS } from '#shared/grid/build';
import { freshSeed } from '#shared/maze/seed';
import { summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { type App, useApp } from '../app-context';
import { LivePreview } from './live-preview';
import {
  CHILD_FORM,
  cellsIn,
  changed,
  type FormProps,
  formOf,
  isFilledIn,
  type MazeForm,
  orderOf,
  orderToPrint,
  rulesOf,
  storedPartOf,
} from './maze-form';
import { MoreFields } from './more-fields';
import { ShapeFields, SIDES } from './shape-fields';

type Purpose = 'play' | 'watch' | 'print' | 'edit';

/** A press of one of the buttons that make the maze. */
interface PendingClick {
  readonly values: MazeForm;
  readonly purpose: Purpose;
  readonly warned: boolean;
}

/** The form as it was last left in this window. Unlike the stored choices, it has the seed. */
let lastForm: MazeForm | undefined;

/** Opens as it was left, or on a preset, which leaves what is remembered alone. */
function useForm(isPreset: boolean): FormProps {
  const { catalogue, preferences } = useApp();
  const [values, setValues] = useState(() =>
    isPreset ? CHILD_FORM : (lastForm ?? formOf(preferences.get('newMaze'), catalogue)),
  );
  const change = (changes: Partial<MazeForm>): void => setValues((before) => changed(before, changes));
  const opened = useRef(values);
  useLayoutEffect(() => {
    if (isPreset || values === opened.current || !isFilledIn(values)) return;
    lastForm = values;
    preferences.change({ newMaze: storedPartOf(values) });
  }, [values]);
  return { values, change };
}

export function NewMazeDialog(): VNode {
  const app = useApp();
  const { catalogue, client, panels, preferences } = app;
  const [isPreset] = useState(panels.subjects.newMaze !== undefined);
  const [randomSeed, setRandomSeed] = useState(freshSeed);
  // The preview is plain, whatever place the maze behind the dialog lies in.
  const [plainPalette] = useState(() => readPalette());
  const ref = useRef<HTMLFormElement>(null);
  const { values, change } = useForm(isPreset);
  const rules = rulesOf(values, preferences.get('rules'));
  const generator = catalogue.generators.find(({ id }) => id === values.generator) ?? catalogue.generators[0];
  const order = orderOf(values, rules, randomSeed);
  const seedIsTyped = values.seed.trim() !== '';
  const estimate = useJob(
    async (job) => (isFilledIn(values) ? client.call('maze.estimate', { job, ...order }) : null),
    [values, rules, randomSeed],
  );
  const { value: slowness, error: refusal } = estimate;
  const [pending, setPending] = useState<PendingClick>();
  // A click can come before the estimate. It then waits, so that a quick click skips no refusal or warning.
  useLayoutEffect(() => {
    if (!pending || estimate.busy) return;
    setPending(undefined);
    if (pending.values !== values || refusal || (slowness && !pending.warned)) return;
    const isForChild = isPreset && rules === 'classic';
    const wanted = pending.purpose === 'print' ? orderToPrint(values, rules, randomSeed) : order;
    const request = orderRequest(app, wanted, rules, {
      stepByStep: pending.purpose === 'watch',
      seedIsTyped,
      isForChild,
    });
    if (pending.purpose === 'edit') void app.editing.editOrdered(request, { isNew: !seedIsTyped });
    else if (pending.purpose === 'print') void startAndPrint(app, request);
    else void app.director.start(request);
  }, [pending, estimate]);
  const make = (purpose: Purpose): void => {
    if (ref.current?.reportValidity()) setPending({ values, purpose, warned: Boolean(slowness) });
  };
  const drawAnother = (): void => {
    setRandomSeed(freshSeed());
    if (seedIsTyped) change({ seed: '' });
  };
  const refused = refusal !== undefined && !estimate.busy;
  const caution = slowness
    ? t(`newMaze.slow.${slowness}`, { name: titleOf(generator) })
    : seedIsTyped && order.aim && t('difficulty.seedMayChange');
  const { grid, weave, floors, width, height } = order.recipe;
  const limits =
    (grid || weave || floors) && isFilledIn(values)
      ? t('newMaze.cells', { cells: cellsIn(values), limit: MAX_TILED_CELLS })
      : t('newMaze.sizeRange', SIDES);
  return (
    <Dialog title={t(isPreset ? 'home.child' : 'newMaze.title')} size="wide">
      <form ref={ref} class="with-preview new-maze" onSubmit={submitting(() => make('play'))}>
        <div class="field-column">
          <ShapeFields values={values} change={change} />
          <MoreFields values={values} change={change} generator={generator} />
        </div>
        <div class="preview-side">
          <LivePreview order={order} refusal={refusal} />
          <Button
            icon={Clapperboard}
            label={t('newMaze.stepByStep')}
            disabled={refused}
            onClick={() => make('watch')}
          />
          <div class="stack about-generator">
            <p class="muted">{summaryOf(generator)}</p>
            <Legend algorithm={generator} palette={plainPalette} />
          </div>
        </div>
        <div class="form-end">
          <p class={caution ? 'caution' : 'muted'} role="status">
            {caution || (values.size === 'exact' && limits)}
          </p>
          <Button icon={Dices} label={t('newMaze.another')} kind="outlined" onClick={drawAnother} />
          <Button
            icon={Pencil}
            label={t('newMaze.edit')}
            kind="outlined"
            disabled={refused || Math.max(width, height) > MAX_EDITED_SIDE}
            onClick={() => make('edit')}
          />
          <Button
            icon={Printer}
            label={t('newMaze.print')}
            kind="outlined"
            disabled={refused}
            onClick={() => make('print')}
          />
          <button type="submit" class="button primary" disabled={refused}>
            {!slowness && <Play size={18} aria-hidden />}
            {t(slowness ? 'newMaze.makeAnyway' : 'newMaze.play')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** The maze takes the stage, so that it can be played once it is printed. */
export async function startAndPrint(app: App, request: GameRequest): Promise<void> {
  if (!(await app.director.start(request))) return;
  app.stage.activity?.skip?.();
  await exportMaze(app, 'pdf');
}
