import { html, LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Drive } from './drive.ts';
import { face, spotlight } from './face.ts';
import { backOf, frontOf, lightsOf, LOOKS, pointer, type Look } from './frame.ts';
import { arcsOf, restingAngle, type Arc, type SpinnerSlice } from './slices.ts';
import { styles } from './styles.ts';

interface SpinnerEvents extends HTMLElementEventMap {
  tick: CustomEvent<{ index: number }>;
}

type Listen = (<Type extends keyof SpinnerEvents>(
  type: Type,
  listener: (event: SpinnerEvents[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement['addEventListener'];

function wordsOf(slices: readonly SpinnerSlice[]): string {
  return JSON.stringify(slices, ['label', 'text']);
}

interface Landing {
  index: number;
  /** Where in the slice, from 0 to 1. */
  place: number;
}

/**
 * A prize wheel that only shows a result: you decide the slice, and it lands there.
 * It is square, and as wide as its box unless you give it a size. A tap hurries a spin.
 *
 * @element bonusround-spinner
 * @fires {CustomEvent<{ index: number }>} tick - A peg flicked the pointer, bringing slice `index` under it. It does not bubble.
 * @cssprop --bonusround-spinner-metal - One colour from which the rim, hub and pointer are shaded.
 * @cssprop --bonusround-spinner-slice-1 - The colour of the first slice, and every other one after it.
 * @cssprop --bonusround-spinner-slice-2 - The colour of the slices between those.
 * @cssprop --bonusround-spinner-slice-3 - The colour of the last slice, when their number is odd.
 * @cssprop --bonusround-spinner-text - The colour of the labels.
 * @cssprop --bonusround-spinner-font - The font family of the labels.
 * @cssprop --bonusround-spinner-font-weight - The font weight of the labels.
 * @csspart slice - Each slice's SVG wedge.
 * @csspart icon - Each slice's icon.
 * @csspart label - Each slice's label.
 * @csspart hub - The SVG hub.
 * @csspart pointer - The pointer.
 */
export class SpinnerElement extends LitElement {
  static override styles = styles;
  static override properties = { slices: { type: Array, noAccessor: true }, look: {} };

  /** The metal and its ornament: `bronze`, `silver` or `gold`. */
  declare look: Look;
  declare addEventListener: Listen;
  declare removeEventListener: Listen;

  #slices: readonly SpinnerSlice[] = [];
  #arcs: readonly Arc[] = [];
  #angle = 0;
  #turning = false;
  #drive?: Drive;
  #landing?: Landing;
  #winner?: Arc;
  #won = false;
  #waiting: (() => void)[] = [];
  #fontsLoaded = 0;

  constructor() {
    super();
    this.look = 'bronze';
  }

  /** The slices, clockwise. Assign a new array to change them. */
  get slices(): readonly SpinnerSlice[] {
    return this.#slices;
  }

  set slices(given: readonly SpinnerSlice[] | null | undefined) {
    const slices = given ?? [];
    const arcs = arcsOf(slices);
    const reshaped = JSON.stringify(arcs) !== JSON.stringify(this.#arcs);
    const first = arcs.find(({ size }) => size > 0);
    // A parent that renders an equal array again must not put out the winner's light.
    if (reshaped || wordsOf(slices) !== wordsOf(this.#slices)) this.#won = false;
    this.#slices = slices;
    this.#arcs = arcs;
    if (reshaped && first && !this.#drive) this.#angle = restingAngle(first, 0.5);
    this.requestUpdate();
  }

  /** Starts turning, and keeps on until `stopOn`. Does nothing if the wheel is already turning. */
  start(): void {
    if (this.#turning) return;
    this.#turning = true;
    this.#won = false;
    this.requestUpdate();
    if (!this.isConnected) return;
    this.performUpdate();
    if (document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.#drive = new Drive(
      {
        rotor: this.renderRoot.querySelector('.rotor')!,
        pointer: this.renderRoot.querySelector('.pointer')!,
        arcs: () => this.#arcs,
        onTick: (index) => this.dispatchEvent(new CustomEvent('tick', { detail: { index } })),
        onRest: () => this.#rest(),
      },
      this.#angle,
    );
  }

  /**
   * Lands on a slice, counting from 0, and resolves once the wheel rests there. It starts the wheel
   * if need be. A second call during a landing changes its slice. An index that is not on the wheel
   * rejects with a RangeError.
   */
  async stopOn(index: number): Promise<void> {
    const arc = Number.isInteger(index) ? this.#arcs[index] : undefined;
    if (!arc) {
      const range = this.#arcs.length
        ? `0 to ${this.#arcs.length - 1}`
        : 'none, as slices is empty';
      throw new RangeError(`Cannot stop on slice ${index}: the indexes are ${range}.`);
    }
    if (!arc.size) throw new RangeError(`Cannot stop on slice ${index}: its weight is 0.`);
    this.start();
    const rested = new Promise<void>((resolve) => this.#waiting.push(resolve));
    if (this.#landing?.index !== index) {
      this.#landing = { index, place: Math.random() };
      this.#drive?.stopAt(restingAngle(arc, this.#landing.place));
    }
    if (!this.#drive || document.hidden) this.#rest();
    await rested;
  }

  /** Cuts this spin's landing short, as a tap does. The result is the same. */
  hurry(): void {
    this.#drive?.hurry();
  }

  /** Stops at once and shows no winner: for a result that never comes, or to put out the light. */
  cancel(): void {
    this.#landing = undefined;
    this.#rest();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#landUnseen);
    document.fonts.addEventListener('loadingdone', this.#measureAgain);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#landUnseen);
    document.fonts.removeEventListener('loadingdone', this.#measureAgain);
    if (this.#turning) this.#rest();
  }

  /** A hidden page draws no frames, so its animations would never report their end. */
  readonly #landUnseen = (): void => {
    if (document.hidden && this.#landing) this.#rest();
  };

  readonly #measureAgain = (): void => {
    this.#fontsLoaded++;
    this.requestUpdate();
  };

  #rest(): void {
    const arc = this.#landing && this.#arcs[this.#landing.index];
    if (arc) this.#angle = restingAngle((this.#winner = arc), this.#landing!.place);
    this.#won = Boolean(arc);
    this.#turning = false;
    this.#drive?.cancel();
    this.#drive = this.#landing = undefined;
    this.requestUpdate();
    if (this.hasUpdated) this.performUpdate();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  protected override render(): TemplateResult {
    const look = LOOKS.includes(this.look) ? this.look : 'bronze';
    const state = this.#turning ? 'turning' : this.#won ? 'won' : '';
    const shown = [this.#slices, this.#fontsLoaded];
    return html`
      <div class="wheel ${look} ${state}" aria-hidden="true" @pointerdown=${this.hurry}>
        ${guard([look], () => backOf(look))}
        <div class="well">
          <div class="rotor" .style=${`transform:rotate(${this.#angle}deg)`}>
            ${guard(shown, () => face(this.#slices, this.#arcs, getComputedStyle(this)))}
            <div class="spotlight">${spotlight(this.#winner)}</div>
          </div>
        </div>
        ${guard(
          [look],
          () =>
            html`${frontOf(look)}
              <div class="lights">${lightsOf(look)}</div>`,
        )}
        <div class="pointer" part="pointer">${pointer}</div>
      </div>
      <ol>
        ${this.#slices.map(({ text, label, weight }) => html`<li ?hidden=${weight === 0}>${text ?? label}</li>`)}
      </ol>
    `;
  }
}
