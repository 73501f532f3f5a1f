/** A name as a replay holds it. */
export interface RawName {
  bytes: number[];
  looksEuropean: boolean;
}

/** Old programs wrote names in the code page of the player's machine, and did not say which. */
function decode(name: RawName, isUtf8: boolean): string {
  const bytes = Uint8Array.from(name.bytes);
  const guesses = name.looksEuropean ? ['utf-8'] : ['utf-8', 'gb18030'];
  for (const encoding of isUtf8 ? [] : guesses) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // It is not in this one.
    }
  }
  return new TextDecoder(isUtf8 ? 'utf-8' : 'windows-1252').decode(bytes);
}

export function decodeName(name: RawName, isUtf8: boolean): string {
  return decode(name, isUtf8)
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')
    .trim();
}
