/** What a replay must add for rules that are not the usual ones. */
import type { JSX } from 'preact';
import type { Item } from '../engine/types';
import { itemsIn } from '../game/rules';
import { describeVariants } from '../ui/describe-rules';
import { ItemBadges, ItemIcon } from '../variants/item-art';
import { words } from '../variants/words';
import type { Viewer } from './viewer';

/** The safe radius is left out: other programs all have their own, and it is over by the first move. */
export function variantsOf({ game }: Viewer): string[] {
  const rules = new URLSearchParams(game.rules.text);
  rules.delete('safe-radius');
  return describeVariants(`${rules}`);
}

/** The variants by name, and what the player held at this moment. */
export function VariantsLine({ viewer }: { viewer: Viewer }): JSX.Element {
  const { items } = viewer.frame.value;
  const held = (item: Item): JSX.Element => {
    const count = items?.[item] ?? 0;
    return (
      <span key={item} role="img" aria-label={words().held(words().names[item], count)}>
        <ItemIcon item={item} />
        {count}
      </span>
    );
  };
  return (
    <p class="caption variants-line">
      {variantsOf(viewer).join(' · ')}
      {itemsIn(viewer.game.rules).map(held)}
    </p>
  );
}

export function FoundItems({ viewer }: { viewer: Viewer }): JSX.Element | null {
  const { finds } = viewer.frame.value;
  return finds.length > 0 ? <ItemBadges rules={viewer.game.rules} finds={finds} /> : null;
}
