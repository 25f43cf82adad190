import { css, html, type LitElement, type TemplateResult } from 'lit';
import type { SkinName } from '../../src/skins/format.ts';
import { button, glyphOf } from '../../src/ui/kit/controls.ts';
import { Dialog } from '../../src/ui/kit/dialog.ts';
import { Motion } from '../../src/ui/kit/motion.ts';
import { vars } from '../../src/ui/kit/vars.ts';
import type { Wording } from '../../src/ui/messages/wording.ts';
import { chooseSkin, chosenSkin } from '../common/skin.ts';

/** Swatches, so that looking at the choice downloads no skin. */
const SWATCHES: Record<SkinName, Record<string, string>> = {
  vault: { sky: '#120c2e', ground: '#4a35a8', rim: '#ffc62e', odd: '#00798f', even: '#8420d6' },
  candy: { sky: '#5cc0fb', ground: '#ffd3e8', rim: '#fff', odd: '#ff5fa8', even: '#ffc94d' },
  plain: { sky: '#f6f6f8', ground: '#f6f6f8', rim: '#fff', odd: '#4f46e5', even: '#e5e3fb' },
};

const PALETTE =
  'M12 3a9 9 0 1 0 0 18c3.5 0 .5-5 4-5h1.5c6 0 4.5-13-5.5-13zM7.5 12.5v.1M10.5 8v.1M15.5 9v.1';

export const skinStyles = css`
  .skins {
    display: flex;
    gap: 0.7em;
    margin: 0 0 0.5em;
  }
  .skin {
    flex: 1;
    min-width: 0;
    padding: 0.35em;
    border: 0.2em solid transparent;
    border-radius: 1em;
    background: none;
    color: var(--text);
    font: var(--weight) 1.1em/1.5 var(--display);
    cursor: pointer;
  }
  .skin[aria-pressed='true'] {
    border-color: var(--accent);
  }
  .swatch {
    display: grid;
    place-items: center;
    height: 5em;
    border: 1px solid #8888;
    border-radius: 0.6em;
    background: linear-gradient(var(--sky) 25%, var(--ground));
  }
  .swatch::before {
    content: '';
    width: 3.7em;
    height: 3.7em;
    border: 0.25em solid var(--rim);
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--rim) 22%, transparent 25%),
      repeating-conic-gradient(from 22.5deg, var(--even) 0 45deg, var(--odd) 0 90deg);
  }
  .skins-glyph {
    --line: 2.2px;
  }
`;

/** Lets a visitor switch the site between the built-in skins. */
export class SkinPanel {
  readonly #host: LitElement;
  readonly #dialog: Dialog;

  constructor(host: LitElement) {
    this.#host = host;
    this.#dialog = new Dialog(host, { name: 'skin-panel', motion: new Motion(host) });
  }

  opener({ say }: Wording): TemplateResult {
    const content = glyphOf('skins', PALETTE);
    const onPress = this.#dialog.show;
    return button({ name: 'choose-skin', label: say('page.skin'), content, round: true, onPress });
  }

  render({ say }: Wording): unknown {
    const choice = (name: SkinName): TemplateResult =>
      html`<button
        type="button"
        class="skin"
        aria-pressed=${name === chosenSkin()}
        @click=${() => this.#choose(name)}
      >
        <span class="swatch" ${vars(SWATCHES[name])}></span>${say(`page.skin.${name}`)}
      </button>`;
    return this.#dialog.render(() => ({
      title: say('page.skin'),
      closeLabel: say('dialog.close'),
      body: html`<div class="skins">${(Object.keys(SWATCHES) as SkinName[]).map(choice)}</div>`,
    }));
  }

  #choose(name: SkinName): void {
    chooseSkin(name);
    this.#dialog.close();
    this.#host.requestUpdate();
  }
}
