import { type TextKey, type TextValues, t } from './translate';

/** A message for the user that is not an error. It is plain data, so that the page can translate it. */
export interface Remark {
  readonly key: TextKey;
  readonly values?: TextValues;
}

export function textOf({ key, values }: Remark): string {
  return t(key, values);
}
