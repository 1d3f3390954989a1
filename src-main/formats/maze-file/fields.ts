import * as z from 'zod/mini';
import type { Point } from '#shared/grid/grid';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import type { TextValues } from '#shared/text/translate';
import { type ErrorCode, UserError } from '#shared/text/user-error';
import { excerptOf, LongList, memberOf } from './json';

const whole = z.number().check(z.refine(Number.isInteger));
/** Each kind has an error text under `file.expected`. List items are checked later, to avoid copying long lists. */
const KINDS = {
  count: whole.check(z.minimum(1)),
  list: z.custom<Iterable<unknown>>((value) => Array.isArray(value) || value instanceof LongList),
  point: z.tuple([whole, whole]),
  pointOnFloor: z.tuple([whole, whole, whole]),
  row: z.string(),
  health: whole.check(z.minimum(1), z.maximum(FULL_HEALTH)),
  flag: z.boolean(),
  path: z.custom<unknown[]>((value) => Array.isArray(value) && typeof value[0] !== 'number'),
};
type FieldKind = keyof typeof KINDS;
type ValueOf<Name extends FieldKind> = z.infer<(typeof KINDS)[Name]>;

/** Typed access to the fields of a JSON object. A field of the wrong kind throws a `UserError`. */
export class Fields {
  /** Set for a maze with several floors, in which every position must include its floor. */
  hasFloors = false;

  constructor(
    private readonly root: unknown,
    private readonly fileName: string,
  ) {}

  /** Many JSON libraries write null for what is absent. */
  optional(field: string): unknown {
    return memberOf(this.root, field) ?? undefined;
  }

  required<Name extends FieldKind>(field: string, kind: Name): ValueOf<Name> {
    const value = this.optional(field);
    if (value === undefined) throw this.error('file.missingField', { field });
    return this.check(value, kind, { field });
  }

  given<Name extends FieldKind>(field: string, kind: Name): ValueOf<Name> | undefined {
    return this.optional(field) === undefined ? undefined : this.required(field, kind);
  }

  within(field: string): Fields {
    return new Fields(this.optional(field), this.fileName);
  }

  *points(field: string): Iterable<Point> {
    for (const item of this.required(field, 'list')) yield this.point(field, item);
  }

  point(field: string, value = this.optional(field)): Point {
    if (value === undefined) throw this.error('file.missingField', { field });
    return this.check(value, this.hasFloors ? 'pointOnFloor' : 'point', { field });
  }

  check<Name extends FieldKind>(value: unknown, kind: Name, place: TextValues): ValueOf<Name> {
    if (KINDS[kind].safeParse(value).success) return value as ValueOf<Name>;
    throw this.error(`file.expected.${kind}`, { ...place, found: excerptOf(value) });
  }

  error(code: ErrorCode, values: TextValues = {}): UserError {
    return new UserError(code, { name: this.fileName, ...values });
  }
}
