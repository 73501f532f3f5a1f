export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

/** The first of the browser's languages that we have. A script outranks a region. */
export function matchLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const [base, ...rest] = tag.toLowerCase().split('-');
    if (base === 'en') return 'en';
    if (base !== 'zh') continue;
    const isTraditional = rest.some((part) => ['hant', 'tw', 'hk', 'mo'].includes(part));
    return isTraditional && !rest.includes('hans') ? 'zh-Hant' : 'zh-Hans';
  }
  return 'en';
}
