import { ENCODINGS, type Encoding } from '../../writer';

/** What the formats made of plain ASCII have in common: it is the same in every encoding. */
export abstract class AsciiOnlyWriter {
  readonly encodings: readonly Encoding[] = ENCODINGS;
  readonly kind = 'text';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = false;
}
