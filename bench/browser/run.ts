/** Usage: run.ts [NAME...]. Runs the browser benchmarks, or only those named. */
import { chromium } from '@playwright/test';
import { chromiumOptions, startServer } from '../../scripts/browser/launch';
import { benchDownload, benchMemory } from './footprint';
import { benchLatency } from './latency';
import { benchSolver } from './solver';
import { benchStatistics } from './statistics';

const BENCHMARKS = {
  download: benchDownload,
  latency: benchLatency,
  memory: benchMemory,
  solver: benchSolver,
  statistics: benchStatistics,
};

const wanted = process.argv.slice(2);
const [server, browser] = await Promise.all([startServer(), chromium.launch(chromiumOptions())]);
try {
  console.log(`Chromium ${browser.version()}, headless, without a GPU, 1366x768`);
  for (const [name, run] of Object.entries(BENCHMARKS)) {
    if (wanted.length === 0 || wanted.includes(name)) await run({ browser, url: server.url });
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
