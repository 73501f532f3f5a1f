/** A position in an address: #position=v1/3x2x2/.../121/&grid=cross */

const VERSION = 'v1';

/** It never ends in a full stop, which a chat program would take for punctuation. */
export function fragmentOf(text: string, shape: string): string {
  return `position=${VERSION}/${text.trim().replaceAll('\n', '/')}/${shape && `&${shape}`}`;
}

/** The position's text: "" if there is none, and null if the link is of a later version. */
export function textIn(fragment: URLSearchParams): string | null {
  const [version = '', ...lines] = (fragment.get('position') ?? '').split('/');
  if (version === VERSION) return lines.join('\n');
  return /^v\d+$/.test(version) ? null : [version, ...lines].join('\n');
}
