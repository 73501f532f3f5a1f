/** Nothing tells a page that the computer slept. A long gap between heartbeats does. */
const SLEEP_GAP_MS = 5000;

export class SleepWatch {
  private monotonicMs = performance.now();
  private wallMs = Date.now();

  /**
   * Call at least every second. If the computer has slept since the last call, returns the time of
   * that call. Some systems stop the monotonic clock in sleep, so the wall clock is watched too.
   */
  beat(): number | null {
    const { monotonicMs, wallMs } = this;
    this.monotonicMs = performance.now();
    this.wallMs = Date.now();
    const gapMs = Math.max(this.monotonicMs - monotonicMs, this.wallMs - wallMs);
    return gapMs > SLEEP_GAP_MS ? monotonicMs : null;
  }
}
