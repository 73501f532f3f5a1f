/** Old programs wrote names in the code page of the player's machine, and did not say which. */
const GUESSES = ['utf-8', 'gb18030'];

function decode(bytes: Uint8Array, isUtf8: boolean): string {
  for (const encoding of isUtf8 ? [] : GUESSES) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // It is not in this one.
    }
  }
  return new TextDecoder(isUtf8 ? 'utf-8' : 'windows-1252').decode(bytes);
}

export function decodeName(bytes: number[], isUtf8: boolean): string {
  return decode(Uint8Array.from(bytes), isUtf8)
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')
    .trim();
}
