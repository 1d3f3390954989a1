import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '#renderer/widgets/button.tsx';
import { CheckField, choicesOf, NumberField, SelectField, SwitchField, TextField } from '#renderer/widgets/fields.tsx';
import { Fold } from '#renderer/widgets/fold.tsx';
import { MONSTER_DENSITIES } from '#shared/game/levels';
import { RULE_SETS, type RuleSet } from '#shared/game/rules';
import { MAX_FLOORS } from '#shared/grid/build';
import type { GeneratorInfo, OptionSpec } from '#shared/ipc/catalogue';
import { DIFFICULTIES } from '#shared/maze/analysis';
import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import { EXIT_PLACES, type ExitPlace, type OptionValue } from '#shared/maze/recipe';
import { choiceTitleOf, titleOf } from '#shared/text/format';
import { t } from '#shared/text/translate';
import { useApp } from '../app-context';
import { DEFAULT_DETAILS, type FormProps, type MazeForm, rulesOf } from './maze-form';

type Props = FormProps & { readonly generator: GeneratorInfo };

/** All that New maze keeps folded away. */
export function MoreFields({ values, change, generator }: Props): VNode {
  const usual = useApp().preferences.get('rules');
  const rules = rulesOf(values, usual);
  const changes = changesIn(values, generator, usual);
  const number = (name: 'floors' | 'weave' | 'loops', min: number, max: number): VNode => (
    <NumberField
      label={t(`newMaze.${name}`)}
      min={min}
      max={max}
      value={values[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <Fold title={t('newMaze.more')} changes={changes}>
      <SwitchField
        label={t('rules.title')}
        choices={choicesOf(RULE_SETS, 'rules')}
        value={rules}
        onChange={(chosen) => change({ rules: { chosen, usual } })}
      />
      {rules === 'adventure' ? (
        <SwitchField
          label={t('newMaze.monsters')}
          choices={choicesOf(MONSTER_DENSITIES, 'density')}
          value={values.density}
          onChange={(density) => change({ density })}
        />
      ) : (
        <span />
      )}
      <GeneratorFields values={values} change={change} generator={generator} />
      <div class="field-pair">
        {number('floors', 1, MAX_FLOORS)}
        {values.grid === 'square' && number('weave', 0, 100)}
      </div>
      {number('loops', 0, 100)}
      <SelectField
        label={t('newMaze.exit')}
        choices={EXIT_PLACES.map((id) => ({ id, title: exitTitle(id, values) }))}
        value={values.exit}
        onChange={(exit) => change({ exit })}
      />
      <TextField
        label={t('newMaze.seed')}
        placeholder={t('newMaze.seedPlaceholder')}
        maxLength={MAX_SEED_LENGTH}
        value={values.seed}
        onChange={(seed) => change({ seed })}
      />
      <SelectField
        label={t('difficulty.title')}
        choices={choicesOf(['any', ...DIFFICULTIES], 'difficulty')}
        value={values.aim}
        onChange={(aim) => change({ aim })}
      />
      {values.aim !== 'any' && (
        <div class="whole-row">
          <CheckField
            label={t('difficulty.freely')}
            value={values.aimFreely}
            onChange={(aimFreely) => change({ aimFreely })}
          />
        </div>
      )}
      <div class="whole-row">
        <Button icon={RotateCcw} label={t('newMaze.reset')} kind="outlined" onClick={() => change(DEFAULT_DETAILS)} />
      </div>
    </Fold>
  );
}

/** The folded choices that make this maze differ from the default one, in words. */
function changesIn(values: MazeForm, generator: GeneratorInfo, usual: RuleSet): string[] {
  const differs = (name: keyof typeof DEFAULT_DETAILS): boolean => values[name] !== DEFAULT_DETAILS[name];
  const named = (label: string, value: OptionValue): string => `${label}: ${Number.isNaN(value) ? '?' : value}`;
  const rules = rulesOf(values, usual);
  const options = generator.options.map((spec) => {
    const value = values.options[spec.id] ?? spec.initial;
    const choice = spec.kind === 'choice' && spec.choices.find(({ id }) => id === value);
    return value !== spec.initial && named(titleOf(spec), choice ? choiceTitleOf(spec, choice) : value);
  });
  return [
    rules !== usual && t(`rules.${rules}`),
    rules === 'adventure' && differs('density') && named(t('newMaze.monsters'), t(`density.${values.density}`)),
    differs('generator') && titleOf(generator),
    ...options,
    differs('floors') && named(t('newMaze.floors'), values.floors),
    values.grid === 'square' && differs('weave') && named(t('newMaze.weave'), values.weave),
    differs('loops') && named(t('newMaze.loops'), values.loops),
    differs('exit') && named(t('newMaze.exit'), exitTitle(values.exit, values)),
    values.seed.trim() !== '' && named(t('newMaze.seed'), values.seed),
    differs('aim') && named(t('difficulty.title'), t(`difficulty.${values.aim}`)),
  ].filter((text) => text !== false);
}

function exitTitle(exit: ExitPlace, { grid, mask }: MazeForm): string {
  return t(grid === 'polar' && exit === 'corner' && !mask ? 'newMaze.exitInCentre' : `newMaze.exitPlace.${exit}`);
}

function GeneratorFields({ values: { options, grid }, change, generator }: Props): VNode {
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
