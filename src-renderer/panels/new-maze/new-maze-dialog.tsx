import { Clapperboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readPalette } from '#renderer/board/paint/palette';
import { pickFile, readFile } from '#renderer/host/file-access';
import { orderRequest } from '#renderer/navigation/orders';
import { Button } from '#renderer/widgets/button.tsx';
import { Dialog } from '#renderer/widgets/dialog.tsx';
import { CheckField, choicesOf, NumberField, SelectField, SwitchField, TextField } from '#renderer/widgets/fields.tsx';
import { submitting } from '#renderer/widgets/hooks';
import { Legend } from '#renderer/widgets/legend.tsx';
import { useJob } from '#renderer/widgets/use-job';
import { MONSTER_DENSITIES } from '#shared/game/levels';
import { RULE_SETS } from '#shared/game/rules';
import { MAX_TILED_CELLS } from '#shared/grid/build';
import type { GeneratorInfo, OptionSpec } from '#shared/ipc/catalogue';
import { DIFFICULTIES } from '#shared/maze/analysis';
import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import { EXIT_PLACES, type OptionValue, PICTURE_MASK } from '#shared/maze/recipe';
import { freshSeed } from '#shared/maze/seed';
import { MAX_WORD_LENGTH, textMask, wordOfMask } from '#shared/maze/text-mask';
import { choiceTitleOf, summaryOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { GridFields, SIDES } from './grid-fields';
import { LivePreview } from './live-preview';
import { cellsIn, change, form, isFilledIn, type MazeForm, orderOf, spell } from './maze-form';

/** A press of one of the buttons that make the maze. */
interface PendingClick {
  readonly values: MazeForm;
  readonly stepByStep: boolean;
  readonly warned: boolean;
}

export function NewMazeDialog(): VNode {
  const app = useApp();
  const { catalogue, client, director, preferences } = app;
  const [randomSeed] = useState(freshSeed);
  // The preview is plain, whatever place the maze behind the dialog lies in.
  const [plainPalette] = useState(() => readPalette());
  const ref = useRef<HTMLFormElement>(null);
  const values = form.value;
  const usual = preferences.get('rules');
  const rules = values.rules?.usual === usual ? values.rules.chosen : usual;
  const generator = catalogue.generators.find(({ id }) => id === values.generator) ?? catalogue.generators[0];
  const order = orderOf(values, rules, randomSeed);
  const estimate = useJob(
    async (job) => (isFilledIn(values) ? client.call('maze.estimate', { job, ...order }) : null),
    [values, rules],
  );
  const { value: slowness, error: refusal } = estimate;
  const [pending, setPending] = useState<PendingClick>();
  // A click can come before the estimate. It then waits, so that a quick click skips no refusal or warning.
  useLayoutEffect(() => {
    if (!pending || estimate.busy) return;
    setPending(undefined);
    if (pending.values !== values || refusal || (slowness && !pending.warned)) return;
    void director.start(orderRequest(app, order, rules, { stepByStep: pending.stepByStep, seedIsTyped }));
  }, [pending, estimate]);
  const make = (stepByStep: boolean): void => {
    if (ref.current?.reportValidity()) setPending({ values, stepByStep, warned: Boolean(slowness) });
  };
  const refused = refusal !== undefined && !estimate.busy;
  const seedIsTyped = values.seed.trim() !== '';
  const caution = slowness
    ? t(`newMaze.slow.${slowness}`, { name: titleOf(generator) })
    : seedIsTyped && order.aim && t('difficulty.seedMayChange');
  const { grid, weave, floors } = order.recipe;
  const limits =
    (grid || weave || floors) && isFilledIn(values)
      ? t('newMaze.cells', { cells: cellsIn(values), limit: MAX_TILED_CELLS })
      : t('newMaze.sizeRange', SIDES);
  return (
    <Dialog title={t('newMaze.title')} size="wide">
      <form ref={ref} class="with-preview" onSubmit={submitting(() => make(false))}>
        <div class="form">
          <GridFields generator={generator} />
          <GeneratorFields generator={generator} />
          <LayoutFields />
          <TextField
            label={t('newMaze.seed')}
            placeholder={t('newMaze.seedPlaceholder')}
            maxLength={MAX_SEED_LENGTH}
            value={values.seed}
            onChange={(seed) => change({ seed })}
          />
          <SwitchField
            label={t('rules.title')}
            choices={choicesOf(RULE_SETS, 'rules')}
            value={rules}
            onChange={(chosen) => change({ rules: { chosen, usual } })}
          />
          {rules === 'adventure' && (
            <SwitchField
              label={t('newMaze.monsters')}
              choices={choicesOf(MONSTER_DENSITIES, 'density')}
              value={values.density}
              onChange={(density) => change({ density })}
            />
          )}
        </div>
        <div class="preview-side">
          <LivePreview order={order} refusal={refusal} />
          <p class="muted">{summaryOf(generator)}</p>
          <Legend algorithm={generator} palette={plainPalette} />
        </div>
        <div class="form-end">
          <p class={caution ? 'caution' : 'muted'} role="status">
            {caution || limits}
          </p>
          <Button
            icon={Clapperboard}
            label={t('newMaze.stepByStep')}
            kind="outlined"
            disabled={refused}
            onClick={() => make(true)}
          />
          <button type="submit" class="button primary" disabled={refused}>
            {t(slowness ? 'newMaze.makeAnyway' : 'newMaze.make')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function GeneratorFields({ generator }: { generator: GeneratorInfo }): VNode {
  const { options, grid } = form.value;
  const all = useApp().catalogue.generators.map((entry) => ({ ...entry, title: titleOf(entry) }));
  const barred = all.filter(({ needsSquares }) => needsSquares && grid !== 'square');
  return (
    <>
      <SelectField
        label={t('newMaze.generator')}
        choices={all.filter((entry) => !barred.includes(entry))}
        barred={barred.length > 0 ? { reason: t('newMaze.squaresOnly'), choices: barred } : undefined}
        value={generator.id}
        onChange={(id) => change({ generator: id, options: {} })}
      />
      {generator.options.map((spec) => (
        <OptionField
          key={spec.id}
          spec={spec}
          value={options[spec.id]}
          onChange={(value) => change({ options: { ...options, [spec.id]: value } })}
        />
      ))}
    </>
  );
}

const A_WORD = textMask('');
const ANOTHER_PICTURE = 'another-picture';

function LayoutFields(): VNode {
  const { catalogue, notices } = useApp();
  const { grid, mask, picture, loops, exit, aim, aimFreely } = form.value;
  const word = wordOfMask(mask);
  const outlines = [
    { id: '', title: t(grid === 'polar' ? 'newMaze.wholeDisc' : 'newMaze.rectangle') },
    ...catalogue.outlines.map((outline) => ({ id: outline.id, title: titleOf(outline) })),
    ...(picture ? [{ id: PICTURE_MASK, title: picture.name }] : []),
    { id: A_WORD, title: t('newMaze.aWord') },
    { id: ANOTHER_PICTURE, title: t('newMaze.fromPicture') },
  ];
  const chooseOutline = async (id: string): Promise<void> => {
    if (id === A_WORD) return spell(t('newMaze.firstWord'));
    change(id === ANOTHER_PICTURE ? {} : { mask: id });
    const file = id === ANOTHER_PICTURE && (await pickFile('image/png'));
    if (file) change({ mask: PICTURE_MASK, picture: await readFile(file) });
  };
  return (
    <>
      <SelectField
        label={t('newMaze.outline')}
        choices={outlines}
        value={word === undefined ? mask : A_WORD}
        onChange={(id) => chooseOutline(id).catch((error: unknown) => notices.report(error))}
      />
      {word !== undefined && (
        <TextField label={t('newMaze.word')} maxLength={MAX_WORD_LENGTH} value={word} onChange={spell} />
      )}
      <NumberField
        label={t('newMaze.loops')}
        min={0}
        max={100}
        value={loops}
        onChange={(value) => change({ loops: value })}
      />
      <SelectField
        label={t('newMaze.exit')}
        choices={EXIT_PLACES.map((id) => ({
          id,
          title: t(grid === 'polar' && id === 'corner' && !mask ? 'newMaze.exitInCentre' : `newMaze.exitPlace.${id}`),
        }))}
        value={exit}
        onChange={(id) => change({ exit: id })}
      />
      <SelectField
        label={t('difficulty.title')}
        choices={choicesOf(['any', ...DIFFICULTIES], 'difficulty')}
        value={aim}
        onChange={(id) => change({ aim: id })}
      />
      {aim !== 'any' && (
        <div class="whole-row">
          <CheckField
            label={t('difficulty.freely')}
            value={aimFreely}
            onChange={(value) => change({ aimFreely: value })}
          />
        </div>
      )}
    </>
  );
}

interface OptionFieldProps {
  readonly spec: OptionSpec;
  readonly value: OptionValue | undefined;
  readonly onChange: (value: OptionValue) => void;
}

function OptionField({ spec, value = spec.initial, onChange }: OptionFieldProps): VNode {
  const label = titleOf(spec);
  if (spec.kind === 'number') {
    return <NumberField label={label} min={spec.min} max={spec.max} value={Number(value)} onChange={onChange} />;
  }
  const choices = spec.choices.map((choice) => ({ id: choice.id, title: choiceTitleOf(spec, choice) }));
  return <SelectField label={label} choices={choices} value={String(value)} onChange={onChange} />;
}
