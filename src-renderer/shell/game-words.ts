import { t } from '../../src-shared/text/translate';

const CONTROLS = {
  '--invert': 'preview.invert',
  '--no-invert': 'preview.invert',
  '--thin': 'preview.thin',
  '--from-format': 'preview.openAs',
} as const;

/** Messages about files name the console's flags. This names the game's controls in their place. */
export function inGameWords(text: string): string {
  return text.replace(
    /--(invert|no-invert|thin|from-format)\b/g,
    (flag) => `“${t(CONTROLS[flag as keyof typeof CONTROLS])}”`,
  );
}
