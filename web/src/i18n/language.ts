/** Which language the page speaks. A catalogue has the type of the English one, so the compiler
 * finds any missing string. */
import { computed, signal } from '@preact/signals';
import { settings } from '../store/settings';
import { en, type Messages } from './en';
import { type Language, matchLanguage } from './match';
import { zhHans } from './zh-hans';
import { zhHant } from './zh-hant';

export type { Language };

const CATALOGUES: Record<Language, Messages> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

/** Each in its own language, so that a reader finds theirs whatever is showing. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

const preferred = signal(navigator.languages);
addEventListener('languagechange', () => {
  preferred.value = navigator.languages;
});

export const language = computed<Language>(() => {
  const chosen = settings.value.language;
  return chosen === 'system' ? matchLanguage(preferred.value) : chosen;
});

export const t = (): Messages => CATALOGUES[language.value];
