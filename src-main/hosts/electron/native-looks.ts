import { app, nativeTheme } from 'electron';
import type { Settings, Theme } from '#shared/ipc/settings';
import { chooseLanguage } from '#shared/text/languages';
import { setLanguage } from '#shared/text/tables';

/** As the page paints itself, so that nothing flashes while it loads or is resized. */
const BACKGROUNDS: Readonly<Record<Theme, string>> = { dark: '#0e1120', light: '#eef0f8', contrast: '#000000' };

/** For the menu, the dialogs and the error box. The list is the one that Electron gives the page as its languages. */
export function useLanguage(setting: Settings['language']): void {
  setLanguage(chooseLanguage(setting, [app.getLocale(), ...app.getPreferredSystemLanguages()]));
}

/** For the window's frame and the menu. */
export function useTheme(setting: Settings['theme']): void {
  nativeTheme.themeSource = setting === 'contrast' ? 'dark' : setting;
}

export function backgroundOf(setting: Settings['theme']): string {
  if (setting !== 'system') return BACKGROUNDS[setting];
  if (nativeTheme.shouldUseHighContrastColors) return BACKGROUNDS.contrast;
  return nativeTheme.shouldUseDarkColors ? BACKGROUNDS.dark : BACKGROUNDS.light;
}
