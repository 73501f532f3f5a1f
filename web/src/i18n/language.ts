/** Which language the page speaks. A catalogue has the type of the English one, so the compiler
 * finds any missing string. */
import { computed, signal } from '@preact/signals';
import { settings } from '../store/settings';
import { en, type Messages } from './en';
import { type Language, matchLanguage } from './match';

export type { Language };

const LOADERS: Record<Language, () => Promise<Messages>> = {
  en: async () => en,
  'zh-Hans': async () => (await import('./zh-hans')).zhHans,
  'zh-Hant': async () => (await import('./zh-hant')).zhHant,
};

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

export const wantedLanguage = computed<Language>(() => {
  const chosen = settings.value.language;
  return chosen === 'system' ? matchLanguage(preferred.value) : chosen;
});

const loaded = signal<{ language: Language; messages: Messages }>({ language: 'en', messages: en });

/** The language in use. It follows the wanted one when that has loaded. */
export const language = computed(() => loaded.value.language);

export const t = (): Messages => loaded.value.messages;

export async function loadLanguage(): Promise<void> {
  const wanted = wantedLanguage.value;
  const messages = await LOADERS[wanted]();
  if (wanted === wantedLanguage.value) loaded.value = { language: wanted, messages };
}
