/** Hands the player a file. */

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export const datedName = (extension: string): string =>
  `demine-${new Date().toISOString().slice(0, 10)}.${extension}`;

export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
