import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Theme } from '#shared/ipc/settings';
import { chooseLanguage, type Language } from '#shared/text/languages';
import { setLanguage } from '#shared/text/tables';
import { t } from '#shared/text/translate';
import type { Services } from '../shell/services';

function followQuery(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

/** Applies the theme and the language, now and whenever they change. Returns the language in use. */
export function followAppearance({ preferences, board }: Services, boardHost: HTMLElement): ReadonlySignal<Language> {
  const root = document.documentElement;
  const light = followQuery('(prefers-color-scheme: light)');
  const contrast = followQuery('(prefers-contrast: more), (forced-colors: active)');
  const theme = computed((): Theme => {
    const chosen = preferences.get('theme');
    return chosen !== 'system' ? chosen : contrast.value ? 'contrast' : light.value ? 'light' : 'dark';
  });
  effect(() => {
    root.dataset.theme = theme.value;
    const showsPlaces = preferences.get('places') && theme.value !== 'contrast';
    untracked(() => board.recolour(showsPlaces));
  });
  const language = computed(() => chooseLanguage(preferences.get('language'), navigator.languages));
  effect(() => {
    setLanguage(language.value);
    root.lang = language.value;
    boardHost.ariaLabel = t('hud.board');
  });
  return language;
}
