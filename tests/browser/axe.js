import axe from 'axe-core';
import { expect } from './support';

/** These links name screens. Once one is scrolled out of view, axe takes it for a skip link. */
const SCREEN_LINK = /^<a [^>]*href="#(drills|learn|replay|rooms?|seat)[="]/;

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
  expect(faults.filter(([id, html]) => !(id === 'skip-link' && SCREEN_LINK.test(html)))).toEqual(
    [],
  );
}
