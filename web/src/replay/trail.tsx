/** The pointer and where it has been, drawn over the board in units of a cell. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Geometry, tilingOf } from '../board/geometry';
import { NO_CELL } from '../engine/types';
import { countBefore } from './search';
import type { Viewer } from './viewer';

const TRAIL_MS = 900;
/** The whole path is thinned to this many points. */
const MOST_POINTS = 3000;

interface Spot {
  position: number;
  timeMs: number;
  point: string;
}

/** Touches, keys and links leave no pointer, so the cells of their moves stand in for it. */
function spotsOf({ timeline, game }: Viewer): Spot[] {
  const geometry = new Geometry({ ...tilingOf(game.rules, game.rules.text), echoes: 0 }, false);
  const { width, height } = geometry.extent;
  const { path, steps, cellSize } = timeline;
  const fromPath = path.map(
    ([position, timeMs, x, y]) => [position, timeMs, x / cellSize, y / cellSize] as const,
  );
  const fromSteps = steps
    .filter(([, , cell]) => cell !== NO_CELL)
    .map(([position, timeMs, cell]) => {
      const { column, row } = geometry.placeOf(cell);
      return [position, timeMs, column + 0.5, row + 0.5] as const;
    });
  return (path.length > 0 ? fromPath : fromSteps)
    .filter(([, , x, y]) => x >= 0 && y >= 0 && x < width && y < height)
    .map(([position, timeMs, x, y]) => ({
      position,
      timeMs,
      point: `${x.toFixed(2)},${y.toFixed(2)}`,
    }));
}

const pointsOf = (spots: Spot[]): string => spots.map(({ point }) => point).join(' ');

export function Trail({ viewer }: { viewer: Viewer }): JSX.Element | null {
  const spots = useMemo(() => spotsOf(viewer), [viewer]);
  const end = countBefore(spots, ({ position }) => position, viewer.position.value);
  const start = countBefore(spots, ({ timeMs }) => timeMs, viewer.timeMs.value - TRAIL_MS);
  const [x, y] = spots[end - 1]?.point.split(',') ?? [];
  if (x === undefined) return null;

  const stride = Math.ceil(spots.length / MOST_POINTS);
  const whole = viewer.showsPath.value
    ? spots.slice(0, end).filter((_, index) => index % stride === 0)
    : [];
  return (
    <svg class="trail" aria-hidden="true">
      <polyline class="trail-whole" points={pointsOf(whole)} />
      <polyline points={pointsOf(spots.slice(Math.max(0, start - 1), end))} />
      <circle cx={x} cy={y} r="0.17" />
    </svg>
  );
}
