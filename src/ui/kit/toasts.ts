import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import type { TemplateResult } from 'lit';
import type { Notice } from '../../core/protocol/dealer.ts';
import type { Wording } from '../messages/wording.ts';
import { button, glyph } from './controls.ts';

const PASSING_MS = 6000;

/** A dealer's notice, or the wait for a part of the game. */
export type Shown = Notice | 'loading';

/** The dealer's notices, which stay until they end or are dismissed, and one passing message. */
export class Toasts implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #dismissed = new Set<Shown>();
  #passing = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  show(message: string): void {
    clearTimeout(this.#timer);
    this.#passing = message;
    if (message) this.#timer = setTimeout(() => this.show(''), PASSING_MS);
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.show('');
  }

  render(notices: readonly Shown[], text: Wording): TemplateResult {
    for (const notice of this.#dismissed) {
      if (!notices.includes(notice)) this.#dismissed.delete(notice);
    }
    const shown = notices.filter((notice) => !this.#dismissed.has(notice));
    return html`<div class="toasts aloft" role="alert">
      ${shown.map((notice) => this.#renderNotice(notice, text))}
      ${this.#passing ? html`<p class="toast" part="notice">${this.#passing}</p>` : nothing}
    </div>`;
  }

  #renderNotice(notice: Shown, { say }: Wording): TemplateResult {
    const onPress = (): void => {
      this.#dismissed.add(notice);
      this.#host.shadowRoot?.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });
      this.#host.requestUpdate();
    };
    const label = say('notice.dismiss');
    const control =
      notice === 'reconnecting' || notice === 'loading'
        ? html`<span class="throbber"></span>`
        : button({ name: 'close', label, content: glyph('close'), round: true, onPress });
    const line = say(notice === 'loading' ? 'game.loading' : `notice.${notice}`);
    return html`<p class="toast" part="notice">${line}${control}</p>`;
  }
}
