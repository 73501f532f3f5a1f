import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { reportFailure } from '../game/notices';

/** A component whose code loads when it is first rendered. It shows nothing until then. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  const keep = (component: ComponentType<Props>): void => {
    loaded.value = component;
  };
  return (props: Props): JSX.Element | null => {
    const Loaded = loaded.value;
    if (!Loaded) load().then(keep, reportFailure);
    return Loaded && <Loaded {...props} />;
  };
}
