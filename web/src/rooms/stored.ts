/** Small versioned objects in the browser's storage, which may be blocked or full. */

const VERSION = 1;

export class Stored<Value extends object> {
  readonly key: string;

  constructor(
    private readonly area: 'localStorage' | 'sessionStorage',
    name: string,
    private readonly isWhole: (fields: Partial<Value>) => boolean,
  ) {
    // Two servers under one host each have their own players.
    this.key = `demine.${name} ${new URL('.', location.href).pathname}`;
  }

  read(): Value | null {
    const { version, ...fields } = this.fields();
    return version === VERSION && this.isWhole(fields as Value) ? (fields as Value) : null;
  }

  /** What a newer release has stored is left as it is. */
  write(value: Value): void {
    if (Number(this.fields().version) > VERSION) return;
    try {
      window[this.area].setItem(this.key, JSON.stringify({ version: VERSION, ...value }));
    } catch {
      // It then holds for this visit only.
    }
  }

  private fields(): Record<string, unknown> {
    try {
      return { ...JSON.parse(window[this.area].getItem(this.key) ?? '{}') };
    } catch {
      return {};
    }
  }
}
