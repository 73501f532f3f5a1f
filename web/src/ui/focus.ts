/** Keeps a keyboard or screen-reader user's place when what had the focus goes away. */

/** Moves the focus to the board, or else to the screen's heading. */
export function focusScreen(): void {
  const heading = document.querySelector<HTMLElement>('main h2');
  const target = document.querySelector<HTMLElement>('.grid [tabindex="0"]') ?? heading;
  if (heading && target === heading) heading.tabIndex = -1;
  target?.focus({ preventScroll: true });
}

const isLost = (): boolean => document.activeElement === document.body;

/** Many buttons close the card that they are on. */
export function rescueLostFocus(): void {
  let focused: Element | null = null;
  addEventListener('focusin', () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (focused && !focused.isConnected && isLost()) focusScreen();
  }).observe(document.body, { childList: true, subtree: true });
}
