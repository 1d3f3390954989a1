import { printable } from '../printable';
import { COLON, COMMA, JsonSyntaxError, OPEN_LIST, OPEN_OBJECT, QUOTE, skipSpace, skipValue } from './scanner';

const EXCERPT_BYTES = 40;

/** A value within a well-formed JSON text. Nothing is decoded or copied until it is asked for. */
export class JsonValue {
  private constructor(
    private readonly text: Buffer,
    private readonly start: number,
    private readonly end: number,
  ) {}

  /** Checks the whole text, which is UTF-8. Throws a `JsonSyntaxError`. */
  static of(text: Buffer): JsonValue {
    const start = skipSpace(text, 0);
    const end = skipValue(text, start);
    const rest = skipSpace(text, end);
    if (rest < text.length) throw new JsonSyntaxError(rest);
    return new JsonValue(text, start, end);
  }

  get isObject(): boolean {
    return this.text[this.start] === OPEN_OBJECT;
  }

  get isList(): boolean {
    return this.text[this.start] === OPEN_LIST;
  }

  get isString(): boolean {
    return this.text[this.start] === QUOTE;
  }

  get isNull(): boolean {
    return this.end - this.start === 4 && this.literal === 'null';
  }

  /** The value as the file spells it, quotes and escapes included. */
  get bytes(): Buffer {
    return this.text.subarray(this.start, this.end);
  }

  get literal(): string {
    return this.text.toString('utf8', this.start, this.end);
  }

  /** Short and harmless enough for a message. */
  get excerpt(): string {
    const { bytes } = this;
    const beginning = bytes.toString('utf8', 0, EXCERPT_BYTES).replace(/\s+/g, ' ');
    return printable(beginning) + (bytes.length > EXCERPT_BYTES ? '…' : '');
  }

  asString(): string | undefined {
    return this.isString ? (JSON.parse(this.literal) as string) : undefined;
  }

  asNumber(): number | undefined {
    const number = this.isObject || this.isList || this.isString ? Number.NaN : Number(this.literal);
    return Number.isFinite(number) ? number : undefined;
  }

  /** Empty for anything but a list. */
  items(): Iterable<JsonValue> {
    return this.isList ? this.children() : [];
  }

  /** Empty for anything but an object. */
  *members(): Iterable<[name: string, value: JsonValue]> {
    if (!this.isObject) return;
    let name: string | undefined;
    for (const child of this.children()) {
      if (name !== undefined) yield [name, child];
      name = name === undefined ? child.asString() : undefined;
    }
  }

  /** The members with these names, in any case. Of two with the exact name the last counts, as in `JSON.parse`. */
  pick<Name extends string>(names: readonly Name[]): Partial<Record<Name, JsonValue>> {
    const picked: Partial<Record<Name, JsonValue>> = {};
    for (const [name, value] of this.members()) {
      const known = names.find((candidate) => candidate.toLowerCase() === name?.toLowerCase());
      if (known === undefined) continue;
      if (known === name || !picked[known]) picked[known] = value;
    }
    return picked;
  }

  /** The items of a list, or the names and values of an object in turn. */
  private *children(): Iterable<JsonValue> {
    const { text } = this;
    let at = skipSpace(text, this.start + 1);
    while (at < this.end - 1) {
      const end = skipValue(text, at);
      yield new JsonValue(text, at, end);
      at = skipSpace(text, end);
      if (text[at] === COMMA || text[at] === COLON) at = skipSpace(text, at + 1);
    }
  }
}
