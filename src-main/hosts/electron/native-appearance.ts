import { app, nativeTheme } from 'electron';
import type { Settings, Theme } from '#shared/ipc/settings';
import { chooseLanguage } from '#shared/text/languages';
import { setLanguage } from '#shared/text/tables';

/** The page's own background colours, so that nothing flashes while it loads or is resized. */
const BACKGROUNDS: Readonly<Record<Theme, string>> = { dark: '#0e1120', light: '#eef0f8', contrast: '#000000' };

/** Sets the language of the menu and dialogs. Electron gives the page the same list of locales, so the two agree. */
export function useLanguage(setting: Settings['language']): void {
  setLanguage(chooseLanguage(setting, [app.getLocale(), ...app.getPreferredSystemLanguages()]));
}

/** Sets the theme of the window's frame and menu. */
export function useTheme(setting: Settings['theme']): void {
  nativeTheme.themeSource = setting === 'contrast' ? 'dark' : setting;
}

export function windowBackgroundOf(setting: Settings['theme']): string {
  if (setting !== 'system') return BACKGROUNDS[setting];
  if (nativeTheme.shouldUseHighContrastColors) return BACKGROUNDS.contrast;
  return nativeTheme.shouldUseDarkColors ? BACKGROUNDS.dark : BACKGROUNDS.light;
}
