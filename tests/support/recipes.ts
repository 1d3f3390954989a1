import * as fc from 'fast-check';

/** Any valid recipe for the generator, up to that size. */
export function recipes(generator, maxSide) {
  const side = fc.integer({ min: 2, max: maxSide });
  const options = fc.record(Object.fromEntries(generator.options.map((spec) => [spec.id, values(spec)])));
  const seed = fc.nat().map(String);
  return fc.record({ generator: fc.constant(generator.id), seed, width: side, height: side, options });
}

function values(spec) {
  if (spec.kind === 'choice') return fc.constantFrom(...spec.choices.map((choice) => choice.id));
  // Low numbers matter most in a small maze.
  const low = fc.integer({ min: spec.min, max: Math.min(spec.max, spec.min + 4) });
  return fc.oneof(fc.constant(spec.initial), low, fc.integer({ min: spec.min, max: spec.max }));
}

/** Every generator must make perfect mazes, unless it is excused here. */
export function mayLoop({ generator, options }) {
  return generator === 'main-path' || (generator === 'division' && options['min-room'] > 1);
}
