import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MONSTER_DENSITIES, type MonsterDensity, planHazards } from '../../../src-shared/game/levels';
import { RULE_SETS } from '../../../src-shared/game/rules';
import type { OptionSpec } from '../../../src-shared/ipc/catalogue';
import { MAX_GAME_SIDE, MAX_SEED_LENGTH, MIN_SIDE } from '../../../src-shared/maze/limits';
import type { OptionValue, OptionValues } from '../../../src-shared/maze/recipe';
import { freshSeed } from '../../../src-shared/maze/seed';
import { summaryOf, titleOf } from '../../../src-shared/text/format';
import { t } from '../../../src-shared/text/translate';
import { useApp } from '../app-context';
import { Dialog } from '../parts/dialog';
import { NumberField, SelectField, SwitchField, TextField } from '../parts/fields';

interface Form {
  readonly width: number;
  readonly height: number;
  readonly generator: string;
  readonly options: OptionValues;
  readonly seed: string;
  readonly density: MonsterDensity;
}

/** Outside the dialog, so that it opens again as it was left. */
const form = signal<Form>({ width: 32, height: 20, generator: 'backtracker', options: {}, seed: '', density: 'few' });

function change(changes: Partial<Form>): void {
  form.value = { ...form.value, ...changes };
}

export function NewMazeDialog(): VNode {
  const { catalogue, director, preferences } = useApp();
  const { width, height, options, seed, density } = form.value;
  const [rules, setRules] = useState(preferences.get('rules'));
  const generator = catalogue.generators.find(({ id }) => id === form.value.generator) ?? catalogue.generators[0];
  const seedInPlay = director.setup.value?.maze.data.recipe?.seed;
  const sides = { min: MIN_SIDE, max: MAX_GAME_SIDE };
  const submit = (event: Event): void => {
    event.preventDefault();
    const hazards = rules === 'adventure' ? planHazards(width * height, density) : undefined;
    void director.startRecipe(
      { width, height, generator: generator.id, options, hazards, seed: seed.trim() || freshSeed() },
      rules,
    );
  };
  return (
    <Dialog title={t('newMaze.title')}>
      <form class="form" onSubmit={submit}>
        <NumberField
          label={t('newMaze.width')}
          {...sides}
          value={width}
          onChange={(value) => change({ width: value })}
        />
        <NumberField
          label={t('newMaze.height')}
          {...sides}
          value={height}
          onChange={(value) => change({ height: value })}
        />
        <p class="note">{t('newMaze.sizeRange', sides)}</p>
        <SelectField
          label={t('newMaze.generator')}
          choices={catalogue.generators.map((entry) => ({ id: entry.id, title: titleOf(entry) }))}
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
        <p class="note">{summaryOf(generator)}</p>
        <SwitchField
          label={t('rules.title')}
          choices={RULE_SETS.map((id) => ({ id, title: t(`rules.${id}`) }))}
          value={rules}
          onChange={setRules}
        />
        {rules === 'adventure' && (
          <SwitchField
            label={t('newMaze.monsters')}
            choices={MONSTER_DENSITIES.map((id) => ({ id, title: t(`density.${id}`) }))}
            value={density}
            onChange={(id) => change({ density: id })}
          />
        )}
        <p class="note">{t(`rules.about.${rules}`)}</p>
        <TextField
          label={t('newMaze.seed')}
          placeholder={t('newMaze.seedPlaceholder')}
          maxLength={MAX_SEED_LENGTH}
          value={seed}
          onChange={(value) => change({ seed: value })}
        />
        <button type="submit" class="button primary">
          {t('newMaze.make')}
        </button>
        {seedInPlay && <p class="note">{t('newMaze.current', { seed: seedInPlay })}</p>}
      </form>
    </Dialog>
  );
}

interface OptionFieldProps {
  readonly spec: OptionSpec;
  readonly value: OptionValue | undefined;
  readonly onChange: (value: OptionValue) => void;
}

export function OptionField({ spec, value = spec.initial, onChange }: OptionFieldProps): VNode {
  const label = titleOf(spec);
  if (spec.kind === 'number') {
    return <NumberField label={label} min={spec.min} max={spec.max} value={Number(value)} onChange={onChange} />;
  }
  const choices = spec.choices.map((choice) => ({ id: choice.id, title: titleOf(choice) }));
  return <SelectField label={label} choices={choices} value={String(value)} onChange={onChange} />;
}
