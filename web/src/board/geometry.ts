/** Where each cell lies on screen. */

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A position on screen, in cells. */
export interface Place {
  column: number;
  row: number;
}

/** A block of places. `right` and `bottom` are just past it. */
export interface Range {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function contains({ left, top, right, bottom }: Range, { column, row }: Place): boolean {
  return column >= left && column < right && row >= top && row < bottom;
}

/** An upright board is drawn with x down the screen and y across it. No coordinate changes. */
export class Geometry {
  readonly columns: number;
  readonly rows: number;

  constructor(
    readonly board: Size,
    readonly upright: boolean,
  ) {
    this.columns = upright ? board.height : board.width;
    this.rows = upright ? board.width : board.height;
  }

  /** Works for fractions of a cell, and outside the board. */
  pointAt({ column, row }: Place): Point {
    return this.upright ? { x: row, y: column } : { x: column, y: row };
  }

  cellAt(place: Place): number {
    const { x, y } = this.pointAt(place);
    return Math.floor(y) * this.board.width + Math.floor(x);
  }

  pointOf(cell: number): Point {
    return { x: cell % this.board.width, y: Math.floor(cell / this.board.width) };
  }

  placeOf(cell: number): Place {
    const { x, y } = this.pointOf(cell);
    return this.upright ? { column: y, row: x } : { column: x, row: y };
  }

  cellsIn({ left, top, right, bottom }: Range): number[] {
    const cells: number[] = [];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) cells.push(this.cellAt({ column, row }));
    }
    return cells;
  }
}
