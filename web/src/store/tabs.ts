/** What the other open tabs are doing. Web Locks would be simpler, but plain http lacks them. */

interface Message {
  from: string;
  /** The game that the tab has on its board, or null once it has closed. */
  holds: string | null;
  /** It has just written that game. */
  saved?: boolean;
}

export class Tabs {
  private readonly channel = new BroadcastChannel('demine.games');
  private readonly holdings = new Map<string, string | null>();
  private held: string | null = null;

  /** `onSaved` hears when another tab has written the game that this one holds. */
  constructor(
    private readonly name: string,
    onSaved: () => void,
  ) {
    this.channel.onmessage = ({ data: { from, holds, saved } }: MessageEvent<Message>) => {
      const isStranger = !this.holdings.has(from);
      this.holdings.set(from, holds);
      if (isStranger) this.say({ holds: this.held });
      if (saved && holds === this.held) onSaved();
    };
    addEventListener('pagehide', () => this.say({ holds: null }));
    addEventListener('pageshow', () => this.say({ holds: this.held }));
  }

  hold(id: string): void {
    this.held = id;
    this.say({ holds: id });
  }

  announceSave(id: string): void {
    if (id === this.held) this.say({ holds: id, saved: true });
  }

  /** A tab that has crashed still counts, which only keeps its game saved. */
  isHeldElsewhere(id: string): boolean {
    return [...this.holdings.values()].includes(id);
  }

  private say(message: Omit<Message, 'from'>): void {
    this.channel.postMessage({ ...message, from: this.name });
  }
}
