/** The theme in force. The style sheet holds the colours. */
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { settings } from '../store/settings';

function watch(media: string): ReadonlySignal<boolean> {
  const query = matchMedia(media);
  const matches = signal(query.matches);
  query.addEventListener('change', () => {
    matches.value = query.matches;
  });
  return matches;
}

const prefersDark = watch('(prefers-color-scheme: dark)');
const prefersContrast = watch('(prefers-contrast: more), (forced-colors: active)');

export const theme = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== 'system') return chosen;
  if (prefersContrast.value) return 'contrast';
  return prefersDark.value ? 'dark' : 'light';
});

/** Counts the times that the page has taken on a theme: only then can its colours be read. */
export const restyles = signal(0);

export function followTheme(): void {
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    const colour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
    restyles.value = restyles.peek() + 1;
  });
}
