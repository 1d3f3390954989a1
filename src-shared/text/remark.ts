import { type TextKey, type TextValues, t } from './translate';

/** Something worth telling that is no failure. Plain data, so that the page can word it in its own language. */
export interface Remark {
  readonly key: TextKey;
  readonly values?: TextValues;
}

export function textOf({ key, values }: Remark): string {
  return t(key, values);
}
