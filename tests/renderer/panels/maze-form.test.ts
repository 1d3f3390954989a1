import { expect, test } from 'vitest';
import { GENERATORS } from '#main/engine/generators/registry';
import { makeMaze } from '#main/engine/making/make-maze';
import { OUTLINES } from '#main/engine/making/outlines';
import { settingChanges } from '#main/store/settings-store';
import {
  CHILD_FORM,
  cellsIn,
  changed,
  DEFAULT_FORM,
  distinctSizes,
  formOf,
  isFilledIn,
  MAX_RADIUS,
  orderOf,
  orderToPrint,
  rulesOf,
  storedPartOf,
} from '#renderer/panels/new-maze/maze-form';
import { planHazards } from '#shared/game/levels';
import { RULE_SETS } from '#shared/game/rules';
import { GRID_KINDS, sideOfRadius } from '#shared/grid/build';
import { SIZE_NAMES } from '#shared/ipc/maze-choices';
import { cellsOf } from '#shared/maze/recipe';

const round = { ...DEFAULT_FORM, grid: 'polar', weave: 50 } as const;

test('the largest radius is the last that the limit on cells allows', () => {
  const side = sideOfRadius(MAX_RADIUS + 1);
  expect(isFilledIn({ ...round, radius: MAX_RADIUS })).toBe(true);
  expect(() => cellsOf({ grid: 'polar', width: side, height: side })).toThrow('at most');
});

test('hazards are planned for the cells of all floors, and only squares are woven', () => {
  const { recipe } = orderOf({ ...round, floors: 3 }, 'adventure', '1');
  expect([recipe.hazards, recipe.weave]).toEqual([planHazards(cellsOf(recipe), 'few'), undefined]);
});

test('cells are counted past the limit, and not while a number is half typed', () => {
  expect(cellsIn({ ...round, radius: MAX_RADIUS, floors: 2 })).toBeGreaterThan(490_000);
  for (const gap of [{ radius: Number.NaN }, { radius: 999 }, { floors: 0 }])
    expect(cellsIn({ ...round, ...gap })).toBe(0);
});

test.each(GRID_KINDS)('every named size can be made in every outline on a %s grid', (grid) => {
  for (const mask of ['', 'text:Hi', ...OUTLINES.ids])
    for (const size of SIZE_NAMES) {
      const { recipe } = orderOf(changed(DEFAULT_FORM, { grid, mask, size }), 'adventure', '1');
      expect(() => makeMaze(recipe), `${size} ${mask}`).not.toThrow();
    }
});

test('typed numbers outlast a change of grid or outline, but the size of a word does not', () => {
  const typed = changed(DEFAULT_FORM, { size: 'exact', width: 7 });
  expect(changed(typed, { grid: 'triangle', mask: 'star' })).toMatchObject({ width: 7, height: 20 });
  expect(changed(changed(typed, { mask: 'text:Hello' }), { mask: '' })).toEqual(DEFAULT_FORM);
});

test.each(RULE_SETS)('a child’s maze is 6 × 5 and has no hazards where the usual rules are %s', (usual) => {
  const { recipe } = orderOf(CHILD_FORM, rulesOf(CHILD_FORM, usual), '1');
  expect(recipe).toMatchObject({ width: 6, height: 5, hazards: undefined });
});

test('the choices come back from the store, without the seed or what this version lacks', () => {
  const catalogue = { generators: GENERATORS.entries, outlines: OUTLINES.entries.map((one) => ({ ...one, path: '' })) };
  const recalled = (values) => formOf(settingChanges.parse({ newMaze: storedPartOf(values) }).newMaze, catalogue);
  const chosen = changed(DEFAULT_FORM, { grid: 'hex', mask: 'heart', size: 'small', generator: 'prim', loops: 20 });
  expect(recalled({ ...chosen, seed: 'mine', weave: Number.NaN })).toEqual(chosen);
  expect(recalled({ ...DEFAULT_FORM, generator: 'later', mask: 'later' })).toEqual(DEFAULT_FORM);
});

test('a size is offered once, under the name that is chosen', () => {
  const greeting = changed(DEFAULT_FORM, { mask: 'phrase:Happy birthday,\nZoë & Max!' });
  expect(distinctSizes(greeting)).toEqual(['medium', 'large']);
  expect(distinctSizes(changed(greeting, { size: 'tiny' }))).toEqual(['tiny', 'large']);
  for (const form of [DEFAULT_FORM, round, changed(greeting, { mask: 'text:🎂' })])
    expect(distinctSizes(form)).toEqual(SIZE_NAMES);
});

test('a maze to print has hazards only if they were chosen', () => {
  const hazardsOf = (changes) => orderToPrint(changed(DEFAULT_FORM, changes), 'adventure', '1').recipe.hazards;
  expect(hazardsOf({})).toBeUndefined();
  expect(hazardsOf({ density: 'many' })).toEqual(planHazards(32 * 20, 'many'));
  expect(hazardsOf({ rules: { chosen: 'adventure', usual: 'classic' } })).toEqual(planHazards(32 * 20, 'few'));
});
