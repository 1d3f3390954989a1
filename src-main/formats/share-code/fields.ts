import { isDeepStrictEqual } from 'node:util';
import { GENERATORS } from '#main/engine/generators/registry';
import { OUTLINES } from '#main/engine/making/outlines';
import type { HazardPlan, OptionValue } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import type { BitReader, BitWriter } from './bits';
import {
  EXITS,
  GENERATOR_PRESETS,
  type GeneratorPreset,
  GRIDS,
  LEVEL_PLANS,
  type SeedlessRecipe,
  usualHazards,
} from './frozen-tables';

/* Encodes every part of a validated recipe except its seed. Each writer is followed by its reader. */

const INDEX_BITS = 4;
const NO_PRESET = 15;
const CUSTOM_HAZARDS = 3;
const SIDE_BITS = 6;

export function writePlan(out: BitWriter, plan: SeedlessRecipe): void {
  const level = LEVEL_PLANS.findIndex((candidate) => isDeepStrictEqual(candidate, plan));
  if (out.flag(level >= 0)) {
    out.fixed(level, INDEX_BITS);
    return;
  }
  const { generator, options = {}, width, height, loops, exit, mask, hazards } = plan;
  writeGenerator(out, { generator, options });
  out.number(width, SIDE_BITS);
  if (out.flag(height !== width)) out.number(height, SIDE_BITS);
  if (!out.flag(Boolean(loops || exit || mask || hazards))) return;
  if (out.flag(Boolean(loops))) out.fixed(loops ?? 0, 7);
  out.unary(exit === 'corner' ? 0 : EXITS.indexOf(exit));
  if (out.flag(mask !== undefined)) writeName(out, mask ?? '');
  writeHazards(out, hazards, width * height);
}

export function readPlan(source: BitReader): SeedlessRecipe {
  if (source.flag()) return requireKnown(LEVEL_PLANS.at(source.fixed(INDEX_BITS)));
  const preset = readGenerator(source);
  const width = source.number(SIDE_BITS);
  const height = source.flag() ? source.number(SIDE_BITS) : width;
  if (!source.flag()) return { ...preset, width, height };
  const loops = source.flag() ? source.fixed(7) : undefined;
  const place = source.unary();
  const exit = place > 0 ? requireKnown(EXITS.at(place)) : undefined;
  const mask = source.flag() ? readNamed(source, OUTLINES.entries).id : undefined;
  return { ...preset, width, height, loops, exit, mask, hazards: readHazards(source, width * height) };
}

type GridChoice = Pick<SeedlessRecipe, 'grid' | 'weave' | 'floors'>;

export function writeGrid(out: BitWriter, { grid = 'square', weave, floors }: GridChoice): void {
  out.fixed(GRIDS.indexOf(grid), 3);
  if (out.flag(weave !== undefined)) out.fixed(weave ?? 0, 7);
  if (out.flag(floors !== undefined)) out.fixed(floors ?? 0, 4);
}

export function readGrid(source: BitReader): GridChoice {
  const grid = requireKnown(GRIDS.at(source.fixed(3)));
  const weave = source.flag() ? source.fixed(7) : undefined;
  return { grid, weave, floors: source.flag() ? source.fixed(4) : undefined };
}

function writeGenerator(out: BitWriter, choice: GeneratorPreset): void {
  const preset = GENERATOR_PRESETS.findIndex((candidate) => isDeepStrictEqual(candidate, choice));
  out.fixed(preset < 0 ? NO_PRESET : preset, INDEX_BITS);
  if (preset >= 0) return;
  writeName(out, choice.generator, GENERATOR_NAME_BITS);
  const ids = Object.keys(choice.options).sort();
  out.unary(ids.length);
  for (const id of ids) {
    const value = choice.options[id];
    writeName(out, id);
    if (typeof value === 'number') out.number(value, 7);
    else writeName(out, value);
  }
}

function readGenerator(source: BitReader): GeneratorPreset {
  const preset = source.fixed(INDEX_BITS);
  if (preset !== NO_PRESET) return requireKnown(GENERATOR_PRESETS.at(preset));
  const generator = readNamed(source, GENERATORS.entries, GENERATOR_NAME_BITS);
  const options: Record<string, OptionValue> = {};
  for (let left = source.unary(); left > 0; left--) {
    const spec = readNamed(source, generator.options);
    options[spec.id] = spec.kind === 'number' ? source.number(7) : readNamed(source, spec.choices).id;
  }
  return { generator: generator.id, options };
}

function writeHazards(out: BitWriter, hazards: HazardPlan | undefined, area: number): void {
  const usual = usualHazards(area).findIndex((candidate) => isDeepStrictEqual(candidate, hazards));
  out.fixed(usual < 0 ? CUSTOM_HAZARDS : usual, 2);
  if (usual >= 0 || !hazards) return;
  const { monsters, traps, weakWallPercent } = hazards;
  out.number(monsters, 4);
  out.number(traps, 4);
  if (out.flag(Number.isInteger(weakWallPercent))) out.fixed(weakWallPercent, 7);
  else writeText(out, String(weakWallPercent), 7);
}

function readHazards(source: BitReader, area: number): HazardPlan | undefined {
  const usual = source.fixed(2);
  if (usual !== CUSTOM_HAZARDS) return usualHazards(area)[usual];
  const monsters = source.number(4);
  const traps = source.number(4);
  return { monsters, traps, weakWallPercent: source.flag() ? source.fixed(7) : Number(readText(source, 7)) };
}

/* Ids are stored as hashes, so new ids need no assigned number. A test checks each list for collisions. */

export const GENERATOR_NAME_BITS = 16;
export const NAME_BITS = 10;

/** The top bits of FNV-1a. */
export function hashOf(id: string, width: number): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return hash >>> (32 - width);
}

function writeName(out: BitWriter, id: string, width = NAME_BITS): void {
  out.fixed(hashOf(id, width), width);
}

function readNamed<Entry extends { readonly id: string }>(
  source: BitReader,
  entries: readonly Entry[],
  width = NAME_BITS,
): Entry {
  const hash = source.fixed(width);
  return requireKnown(entries.find(({ id }) => hashOf(id, width) === hash));
}

/** A valid code that names something unknown must come from a newer version. */
function requireKnown<Entry>(entry: Entry | undefined): Entry {
  if (entry === undefined) throw new UserError('code.newer');
  return entry;
}

const SeedKind = { TenDigits: 0, Number: 1, Ascii: 2, Daily: 3, Unicode: 4 } as const;
const TEN_DIGIT_BITS = 34;
const DATE_BITS = 27;

export function writeSeed(out: BitWriter, seed: string): void {
  if (/^[1-9]\d{9}$/.test(seed)) {
    out.unary(SeedKind.TenDigits);
    out.fixed(Number(seed), TEN_DIGIT_BITS);
  } else if (/^(0|[1-9]\d{0,14})$/.test(seed)) {
    out.unary(SeedKind.Number);
    out.number(Number(seed), 7);
  } else if (/^daily-\d{4}-\d\d-\d\d$/.test(seed)) {
    out.unary(SeedKind.Daily);
    out.fixed(Number(seed.replace(/\D/g, '')), DATE_BITS);
  } else {
    const isAscii = /^[ -~]*$/.test(seed);
    out.unary(isAscii ? SeedKind.Ascii : SeedKind.Unicode);
    writeText(out, seed, isAscii ? 7 : 16);
  }
}

export function readSeed(source: BitReader): string {
  const kind = source.unary();
  if (kind === SeedKind.TenDigits) return String(source.fixed(TEN_DIGIT_BITS));
  if (kind === SeedKind.Number) return String(source.number(7));
  if (kind !== SeedKind.Daily) return readText(source, kind === SeedKind.Ascii ? 7 : 16);
  return String(source.fixed(DATE_BITS))
    .padStart(8, '0')
    .replace(/(\d{4})(\d\d)/, 'daily-$1-$2-');
}

/** Writes UTF-16 code units, so that even an unpaired surrogate is read back unchanged. */
function writeText(out: BitWriter, text: string, width: number): void {
  out.number(text.length, 4);
  for (let at = 0; at < text.length; at++) out.fixed(text.charCodeAt(at), width);
}

function readText(source: BitReader, width: number): string {
  let text = '';
  for (let left = source.number(4); left > 0; left--) text += String.fromCharCode(source.fixed(width));
  return text;
}
