/** An accented letter and the plain one after it are valid GBK too. The command has the same rule. */
function looksEuropean(bytes: Uint8Array): boolean {
  const text = String.fromCharCode(...bytes);
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return (
    !/[\x80-\xbf]|[\xe0-\xff][A-Z]/.test(text) &&
    /(^|[^\xc0-\xff])[\xc0-\xff](?![\xc0-\xff])/.test(text) &&
    count(/[a-z]/gi) > count(/[\xc0-\xff]/g)
  );
}

/** Old programs wrote names in the code page of the player's machine, and did not say which. */
function decode(bytes: Uint8Array, isUtf8: boolean): string {
  const guesses = looksEuropean(bytes) ? ['utf-8'] : ['utf-8', 'gb18030'];
  for (const encoding of isUtf8 ? [] : guesses) {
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
