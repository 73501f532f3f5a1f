import axe from 'axe-core';
import { expect } from './support';

/** Links such as #drills name screens. Once one is scrolled out of view, axe takes it for a skip link. */
const OPTIONS = { rules: { 'skip-link': { enabled: false } } };

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((options) => window.axe.run(options), OPTIONS);
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
