import type { LitElement, ReactiveController } from 'lit';
import type { Taps } from './taps.ts';

/** Whether a dialog is open, apart from how it is drawn. */
export class Openable implements ReactiveController {
  readonly #host: LitElement;
  readonly #taps: Taps | undefined;
  #open = false;
  #onClosed: (() => void)[] = [];

  constructor(host: LitElement, taps?: Taps) {
    this.#host = host;
    this.#taps = taps;
    host.addController(this);
  }

  get open(): boolean {
    return this.#open;
  }

  /** Opens it, and resolves when it is closed again or its element is removed. */
  readonly show = (): Promise<void> => {
    if (!this.#host.isConnected) return Promise.resolve();
    this.toggle(true);
    return new Promise((resolve) => this.#onClosed.push(resolve));
  };

  readonly close = (): void => this.toggle(false);

  toggle(open: boolean): void {
    if (open === this.#open) return;
    this.#open = open;
    this.#taps?.hold();
    if (!open) for (const resolve of this.#onClosed.splice(0)) resolve();
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.close();
  }
}
