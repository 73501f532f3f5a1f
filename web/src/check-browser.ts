/**
 * Tells a browser that is too old to run the game. It is built as a classic ES5 script, which any
 * browser can parse, so it declares no variables.
 */

function canRunDemine(): boolean {
  return (
    typeof WebAssembly === 'object' &&
    typeof HTMLDialogElement === 'function' &&
    typeof BroadcastChannel === 'function' &&
    typeof ResizeObserver === 'function' &&
    // No browser with this lacks the syntax, CSS and WebAssembly features that the game uses.
    typeof structuredClone === 'function'
  );
}

function apologise(app: HTMLElement | null, apology: HTMLElement | null): void {
  // The game starts only if it finds its element.
  app?.parentNode?.removeChild(app);
  apology?.removeAttribute('hidden');
}

if (!canRunDemine()) apologise(document.getElementById('app'), document.getElementById('too-old'));
