import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n/language';
import { IconButton } from './icons';

interface DialogProps {
  title: string;
  kind?: 'drawer' | 'wide';
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog for as long as it is rendered. Escape or a press outside closes it. */
export function Dialog({ title, kind, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  const closeIfOutside = ({ target }: Event): void => {
    if (target === ref.current) onClose();
  };
  return (
    <dialog
      ref={ref}
      class={kind}
      aria-labelledby={titleId}
      onCancel={onClose}
      onMouseDown={closeIfOutside}
    >
      <div class="dialog-body">
        <div class="dialog-heading">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={t().close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
