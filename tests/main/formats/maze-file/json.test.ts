import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonValue } from '../../../../src-main/formats/maze-file/json-value';
import { JsonSyntaxError } from '../../../../src-main/formats/maze-file/scanner';

function accepts(parse: () => unknown, failure: new (...values: never[]) => Error): boolean {
  try {
    parse();
    return true;
  } catch (error) {
    expect(error).toBeInstanceOf(failure);
    return false;
  }
}

function rebuild(value: JsonValue): unknown {
  if (value.isList) return [...value.items()].map(rebuild);
  if (value.isObject) return Object.fromEntries([...value.members()].map(([name, member]) => [name, rebuild(member)]));
  return value.asString() ?? value.asNumber() ?? JSON.parse(value.literal);
}

test('the scanner accepts exactly what JSON.parse accepts', async () => {
  const token = fc.constantFrom(...'{}[],:"\\-+.eE01 \n\0u', '"a"', '"a":', 'true', 'nul', 'null', '\\u00e9', '\\n');
  const agrees = (tokens: string[]) => {
    const text = tokens.join('');
    const expected = accepts(() => JSON.parse(text), SyntaxError);
    expect(accepts(() => JsonValue.of(Buffer.from(text)), JsonSyntaxError)).toBe(expected);
  };
  await fc.assert(fc.property(fc.array(token, { maxLength: 6 }), agrees), { seed: 1, numRuns: 20_000 });
});

test('the parts of a value are those that JSON.parse finds', async () => {
  const agrees = (value: unknown, indent: number) => {
    const text = JSON.stringify(value, null, indent);
    expect(JSON.stringify(rebuild(JsonValue.of(Buffer.from(text))))).toBe(JSON.stringify(JSON.parse(text)));
  };
  await fc.assert(fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(2), agrees), { seed: 2, numRuns: 1000 });
});
