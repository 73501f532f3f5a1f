/** Puts the figures of another art on hexagonal tiles. */
import { type Art, fillPath, outline, type Sheet, strokePath } from './art';

/** Drawn with a fat round pen, which rounds the corners. `lift` is in hundredths. */
function tile(sheet: Sheet, colour: string, inset: number, lift = 0): void {
  const corner = sheet.palette.art === 'classic' ? 0.5 : 6;
  const path = outline(sheet, inset + corner, -lift);
  fillPath(sheet, path, colour);
  strokePath(sheet, path, colour, 2 * corner);
}

/** The whole hexagon is covered first, so that drawing a cell again leaves no fringe. */
function flatGround(sheet: Sheet, colour: string): void {
  const { art, board, 'tile-shade': line } = sheet.palette;
  fillPath(sheet, outline(sheet, -1), art === 'classic' ? line : board);
  tile(sheet, colour, art === 'classic' ? 2.5 : 3.5);
}

export function hexagonal(art: Art): Art {
  return {
    ...art,
    closedGround(sheet) {
      const { palette } = sheet;
      flatGround(sheet, palette['tile-shade']);
      if (palette.art === 'classic') {
        tile(sheet, palette['tile-light'], 6.5, 5);
        tile(sheet, palette.tile, 12);
      } else {
        tile(sheet, palette['tile-light'], 6, 3);
      }
    },
    pressedGround: (sheet) => flatGround(sheet, sheet.palette['tile-pressed']),
    openGround: flatGround,
  };
}
