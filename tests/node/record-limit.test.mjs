/** This replays up to the limit, so it runs the optimised build rather than the sanitized one. */
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { assertRefused, scratchFile } from './support.mjs';

function sealed(body) {
  const checksum = gzipSync(body).subarray(-8, -4).reverse();
  return Buffer.concat([body, Buffer.of(0), checksum]);
}

test('a small record of endless floods and undos is refused', (t) => {
  // The deal has one mine, on the second cell. Then cell 126 is opened and that is undone.
  const mines = Buffer.alloc(Math.ceil((255 * 255) / 8));
  mines[0] = 0x40;
  const header = Buffer.from('DEMINE\x01size=255x255x1\0\0\x01\0');
  const rounds = Buffer.alloc(5 * 100_000, Buffer.of(0x02, 0, 127, 0x08, 0));
  const file = scratchFile(t, 'floods.demine', sealed(Buffer.concat([header, mines, rounds])));
  assertRefused(
    ['inspect', file],
    1,
    /byte 10\d{3}: the game changes more cells than a record may/,
  );
});
