import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { button, glyph, lettering } from './controls.ts';
import { EASE_POP, type Motion } from './motion.ts';
import { Openable } from './openable.ts';

export interface DialogOptions {
  /** Its class and its part, besides `dialog`. Unique within the element. */
  name: string;
  motion: Motion;
  /** Leaves the top bar in reach. For a popup that the player cannot simply close. */
  belowBar?: boolean;
}

export interface DialogContent {
  title: string;
  /** Scrolls if it must. */
  body: unknown;
  /** Buttons that stay in sight below the body. */
  actions?: unknown;
  /** The name of its close button. Without one, neither that nor Escape closes it. */
  closeLabel?: string;
  tone?: 'danger';
}

const TABBABLE = 'button, a[href], input, select, textarea, summary, [tabindex="0"]';

/**
 * A popup that is modal within its element's box, where a native one would cover the host's page.
 * While it is open its siblings are inert, except those of the class `aloft`.
 */
export class DialogFrame implements ReactiveController {
  readonly #host: LitElement;
  readonly #state: Openable;
  readonly #options: DialogOptions;
  #entered = false;
  /** Kept while it fades out, when what it was made from may be gone. */
  #content: DialogContent | undefined;
  #opener: HTMLElement | null = null;

  constructor(host: LitElement, state: Openable, options: DialogOptions) {
    this.#host = host;
    this.#state = state;
    this.#options = options;
    host.addController(this);
  }

  render(content: () => DialogContent): TemplateResult | typeof nothing {
    if (this.#state.open) this.#content = content();
    if (!this.#content) return nothing;
    const { name, belowBar } = this.#options;
    const { title, body, actions, closeLabel, tone = '' } = this.#content;
    const dismiss = (event: Event): unknown =>
      closeLabel && event.target === event.currentTarget && this.#state.close();
    return html`<div
      class="scrim ${this.#state.open ? 'open' : ''} ${belowBar ? 'below-bar' : ''}"
      id="${name}-scrim"
      @click=${dismiss}
      @keydown=${this.#onKey}
    >
      <div
        class="dialog ${name} ${tone}"
        part="dialog ${name}"
        role="dialog"
        aria-modal=${!belowBar}
        aria-label=${title}
        tabindex="-1"
      >
        <h2>${lettering(title)}</h2>
        ${
          closeLabel
            ? button({
                name: 'close',
                label: closeLabel,
                content: glyph('close'),
                round: true,
                onPress: this.#state.close,
              })
            : nothing
        }
        <div class="dialog-body" tabindex="0">${body}</div>
        ${actions ? html`<div class="dialog-actions">${actions}</div>` : nothing}
      </div>
    </div>`;
  }

  hostUpdated(): void {
    const scrim = this.#root.getElementById(`${this.#options.name}-scrim`);
    if (!scrim) return;
    const changed = this.#state.open !== this.#entered;
    const focused = this.#root.activeElement as HTMLElement | null;
    this.#entered = this.#state.open;
    coverSiblings(scrim.parentElement!);
    if (changed && this.#state.open) this.#enter(scrim, focused);
    else if (changed) void this.#leave(scrim, focused);
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  #enter(scrim: HTMLElement, focused: HTMLElement | null): void {
    const panel = scrim.firstElementChild as HTMLElement;
    const { motion } = this.#options;
    this.#opener = focused;
    // A popup that the player did not bring up must not take the focus from the host's page.
    const first = panel.querySelector<HTMLElement>('[data-autofocus]') ?? panel;
    if (focused) first.focus({ preventScroll: true });
    void motion.animate(scrim, { opacity: [0, 1] }, { duration: 180, fade: 'in' });
    const transform = ['scale(.7)', 'none'];
    void motion.animate(panel, { transform }, { duration: 340, easing: EASE_POP });
  }

  async #leave(scrim: HTMLElement, focused: HTMLElement | null): Promise<void> {
    const { motion } = this.#options;
    if (scrim.contains(focused)) {
      const stage = scrim.closest<HTMLElement>('[tabindex]');
      const next = scrim.parentElement!.querySelector<HTMLElement>('.scrim.open > .dialog');
      for (const target of [stage, next, this.#opener]) target?.focus({ preventScroll: true });
    }
    this.#opener = null;
    void motion.animate(scrim.firstElementChild, { transform: 'scale(.85)' }, { duration: 150 });
    await motion.animate(scrim, { opacity: [1, 0] }, { duration: 150, fade: 'out' });
    if (this.#state.open) return;
    this.#content = undefined;
    this.#host.requestUpdate();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' && event.key !== 'Tab') return;
    event.stopPropagation();
    if (event.key === 'Escape') {
      event.preventDefault();
      if (this.#content?.closeLabel) this.#state.close();
      return;
    }
    if (this.#options.belowBar) return;
    const panel = (event.currentTarget as Element).firstElementChild!;
    const stops = tabStops(panel);
    const from = event.composedPath()[0];
    const atEdge = event.shiftKey ? from === stops[0] || from === panel : from === stops.at(-1);
    if (!atEdge) return;
    event.preventDefault();
    stops.at(event.shiftKey ? -1 : 0)?.focus();
  };
}

/** A dialog that is at hand from the start. A game has a `Popup` instead. */
export class Dialog extends Openable {
  readonly render: DialogFrame['render'];

  constructor(host: LitElement, options: DialogOptions) {
    super(host);
    const frame = new DialogFrame(host, this, options);
    this.render = (content) => frame.render(content);
  }
}

function coverSiblings(parent: HTMLElement): void {
  const children = [...parent.children] as HTMLElement[];
  const top = children.findLast((child) => child.matches('.scrim.open'));
  const barInReach = top?.matches('.below-bar') ?? false;
  for (const child of children) {
    const covered = top ? child !== top : child.matches('.scrim');
    const spared = child.matches(barInReach ? '.aloft, .screen' : '.aloft');
    child.toggleAttribute('inert', covered && !spared);
  }
  parent.querySelector('.game')?.toggleAttribute('inert', barInReach);
  parent.querySelector('.screen')?.classList.toggle('bar-in-reach', barInReach);
}

function tabStops(parent: Element | ShadowRoot): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>('*')].flatMap((element) => {
    if (element.shadowRoot) return tabStops(element.shadowRoot);
    const shown = element.checkVisibility?.() ?? element.offsetParent !== null;
    return shown && element.matches(TABBABLE) && !element.matches(':disabled') ? [element] : [];
  });
}
