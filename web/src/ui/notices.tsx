import type { JSX } from 'preact';
import { dismiss, notices } from '../game/notices';
import { t } from '../i18n/language';
import { IconButton } from './icons';
import { screen } from './screens';

export function Notices(): JSX.Element {
  const shown = notices.value.filter(({ ofGame }) => !(ofGame && screen.value));
  return (
    <>
      {shown.map(({ topic, text, action, quiet }) => (
        <div key={topic} class={quiet ? 'card notice quiet' : 'card notice'}>
          <p role={quiet ? undefined : 'alert'}>{text(t())}</p>
          {action && (
            <button type="button" class="button" onClick={action.run}>
              {action.label(t())}
            </button>
          )}
          <IconButton icon="close" label={t().dismiss} onClick={() => dismiss(topic)} />
        </div>
      ))}
    </>
  );
}
