import type { Point } from '../../../src-shared/grid/square/square-grid';
import type { TextValues } from '../../../src-shared/text/translate';
import { type ErrorCode, UserError } from '../../../src-shared/text/user-error';
import type { JsonValue } from './json-value';

const FIELD_NAMES = [
  'format',
  'version',
  'name',
  'width',
  'height',
  'start',
  'exits',
  'cells',
  'monsters',
  'traps',
  'recipe',
] as const;
export type FieldName = (typeof FIELD_NAMES)[number];

/** The top-level fields of a `.maze` file. Asking for one as something that it is not throws a `UserError`. */
export class Fields {
  private readonly values: Partial<Record<FieldName, JsonValue>>;

  constructor(
    root: JsonValue,
    private readonly fileName: string,
  ) {
    this.values = root.pick(FIELD_NAMES);
  }

  /** Many JSON libraries write null for what is absent. */
  optional(field: FieldName): JsonValue | undefined {
    const value = this.values[field];
    return value?.isNull ? undefined : value;
  }

  count(field: FieldName): number {
    const value = this.required(field);
    const count = value.asNumber() ?? 0;
    if (Number.isInteger(count) && count >= 1) return count;
    throw this.error('file.expected.count', { field, found: value.excerpt });
  }

  list(field: FieldName): Iterable<JsonValue> {
    const value = this.required(field);
    if (value.isList) return value.items();
    throw this.error('file.expected.list', { field, found: value.excerpt });
  }

  point(field: FieldName): Point {
    return this.toPoint(field, this.required(field));
  }

  *points(field: FieldName): Iterable<Point> {
    for (const item of this.list(field)) yield this.toPoint(field, item);
  }

  error(code: ErrorCode, values: TextValues = {}): UserError {
    return new UserError(code, { name: this.fileName, ...values });
  }

  private required(field: FieldName): JsonValue {
    const value = this.optional(field);
    if (!value) throw this.error('file.missingField', { field });
    return value;
  }

  private toPoint(field: FieldName, value: JsonValue): Point {
    const [first, second, surplus] = value.items();
    const x = first?.asNumber() ?? Number.NaN;
    const y = second?.asNumber() ?? Number.NaN;
    if (Number.isInteger(x) && Number.isInteger(y) && !surplus) return [x, y];
    throw this.error('file.expected.point', { field, found: value.excerpt });
  }
}
