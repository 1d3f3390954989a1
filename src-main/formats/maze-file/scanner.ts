/*
 * Finds where JSON values end, checking their syntax on the way. `JSON.parse` would hold a file three
 * times over (bytes, text, values), and words its errors differently in every version of Node.
 */

const codeOf = (character: string): number => character.charCodeAt(0);

export const [QUOTE, BACKSLASH, COMMA, COLON] = [...'"\\,:'].map(codeOf);
export const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = [...'{}[]'].map(codeOf);
const [SPACE, TAB, LINE_FEED, RETURN] = [...' \t\n\r'].map(codeOf);
const [MINUS, PLUS, POINT, ZERO, NINE, SMALL_E, CAPITAL_E, SMALL_U] = [...'-+.09eEu'].map(codeOf);
const SHORT_ESCAPES = Buffer.from('"\\/bfnrt');
const HEX_DIGITS = Buffer.from('0123456789abcdefABCDEF');
const WORDS = ['true', 'false', 'null'].map((word) => Buffer.from(word));

export class JsonSyntaxError extends Error {
  /** `offset` is that of the first byte that does not fit: the text's length if it ends too soon. */
  constructor(readonly offset: number) {
    super(`Invalid JSON at byte ${offset}`);
  }
}

export function skipSpace(text: Uint8Array, from: number): number {
  let at = from;
  while (text[at] === SPACE || text[at] === LINE_FEED || text[at] === RETURN || text[at] === TAB) at++;
  return at;
}

/** The offset just past the value that begins at `from`. Iterative, so that no nesting overflows the stack. */
export function skipValue(text: Uint8Array, from: number): number {
  const closers = new ByteStack();
  let at = from;
  for (;;) {
    if (text[at] === OPEN_OBJECT || text[at] === OPEN_LIST) {
      const closer = text[at] === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_LIST;
      at = skipSpace(text, at + 1);
      if (text[at] !== closer) {
        closers.push(closer);
        if (closer === CLOSE_OBJECT) at = skipKey(text, at);
        continue;
      }
      at++;
    } else {
      at = skipScalar(text, at);
    }
    for (; ; closers.pop(), at++) {
      if (closers.isEmpty) return at;
      at = skipSpace(text, at);
      if (text[at] !== closers.top) break;
    }
    at = skipSpace(text, skipByte(text, at, COMMA));
    if (closers.top === CLOSE_OBJECT) at = skipKey(text, at);
  }
}

/** From a member's name to the beginning of its value. */
function skipKey(text: Uint8Array, from: number): number {
  return skipSpace(text, skipByte(text, skipSpace(text, skipString(text, from)), COLON));
}

function skipScalar(text: Uint8Array, from: number): number {
  if (text[from] === QUOTE) return skipString(text, from);
  if (text[from] === MINUS || isDigit(text[from])) return skipNumber(text, from);
  const word = WORDS.find((candidate) => candidate[0] === text[from]);
  if (!word) throw new JsonSyntaxError(from);
  return word.reduce((at, letter) => skipByte(text, at, letter), from);
}

function skipString(text: Uint8Array, from: number): number {
  let at = skipByte(text, from, QUOTE);
  while (at < text.length) {
    const byte = text[at];
    if (byte === QUOTE) return at + 1;
    if (byte < SPACE) break;
    at = byte === BACKSLASH ? skipEscape(text, at + 1) : at + 1;
  }
  throw new JsonSyntaxError(at);
}

function skipEscape(text: Uint8Array, from: number): number {
  if (text[from] !== SMALL_U) return skipOneOf(text, from, SHORT_ESCAPES);
  let at = from + 1;
  for (let digit = 0; digit < 4; digit++) at = skipOneOf(text, at, HEX_DIGITS);
  return at;
}

function skipNumber(text: Uint8Array, from: number): number {
  let at = text[from] === MINUS ? from + 1 : from;
  at = text[at] === ZERO ? at + 1 : skipDigits(text, at);
  if (text[at] === POINT) at = skipDigits(text, at + 1);
  if (text[at] !== SMALL_E && text[at] !== CAPITAL_E) return at;
  return skipDigits(text, text[at + 1] === PLUS || text[at + 1] === MINUS ? at + 2 : at + 1);
}

function skipDigits(text: Uint8Array, from: number): number {
  let at = from;
  while (isDigit(text[at])) at++;
  if (at === from) throw new JsonSyntaxError(at);
  return at;
}

function skipByte(text: Uint8Array, at: number, expected: number): number {
  if (text[at] !== expected) throw new JsonSyntaxError(at);
  return at + 1;
}

function skipOneOf(text: Uint8Array, at: number, allowed: Uint8Array): number {
  if (at >= text.length || !allowed.includes(text[at])) throw new JsonSyntaxError(at);
  return at + 1;
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= NINE;
}

/** A plain array would take eight bytes for each bracket of a file that holds nothing else. */
class ByteStack {
  private bytes = new Uint8Array(8);
  private size = 0;

  get isEmpty(): boolean {
    return this.size === 0;
  }

  get top(): number {
    return this.bytes[this.size - 1];
  }

  push(byte: number): void {
    if (this.size === this.bytes.length) {
      const larger = new Uint8Array(2 * this.size);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes[this.size++] = byte;
  }

  pop(): void {
    this.size--;
  }
}
