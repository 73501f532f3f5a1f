import type { Sheet } from './art/art';

/** Something shown on top of the cells, such as odds or a proof. */
export interface Overlay {
  /** The pen's origin is the cell's corner. It must draw nothing outside the cell. */
  draw(sheet: Sheet, cell: number, value: number): void;
  /** What a screen reader adds to the cell's label, or "". */
  describe(cell: number, value: number): string;
}
