import {
  css,
  html,
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { textOfExport } from '../../src/core/protocol/exported-file.ts';
import { verifyHistory } from '../../src/games/verify.ts';
import type { Verification } from '../../src/core/fair/verify.ts';
import { button, lettering, plate } from '../../src/ui/kit/controls.ts';
import { figures } from '../../src/ui/kit/figures.ts';
import { chooseFile, JSON_FILES } from '../../src/ui/kit/files.ts';
import type { Wording } from '../../src/ui/messages/wording.ts';
import { linkButton } from '../common/link-button.ts';
import { pageWording, titled } from '../common/messages.ts';
import { PageElement } from '../common/page-element.ts';
import { messages } from './messages.ts';

/** Names a record by the time and the nonce that the history panel shows for it. */
function explain(
  { record, message: reason }: NonNullable<Verification['fault']>,
  text: Wording,
): string {
  if (!record) return reason;
  const when = new Date(record.at).toLocaleString(text.locale, {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  if (!('nonce' in record)) return text.say('page.faultAt', { when, reason });
  return text.say('page.faultAtDraw', { when, reason, nonce: String(record.nonce) });
}

/** Checks an exported history in the page. It has no dealer, and asks nothing of the network. */
class Verifier extends PageElement {
  static override properties: PropertyDeclarations = { result: { state: true } };

  static override styles: CSSResultGroup = [
    PageElement.styles,
    css`
      .game {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        place-items: center;
        padding: 0.5em 0;
      }
      .counts {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 0.6em;
        margin-bottom: 0.8em;
      }
      .prose .verdict {
        margin: 0.4em 0;
        font: var(--weight) 1.6em/1.2 var(--display);
      }
      .prose .verdict.verified {
        color: #8cf07f;
      }
      .prose .verdict.failed {
        color: var(--accent);
      }
    `,
  ];

  declare result: (Verification & { fileName: string }) | undefined;

  readonly #text = pageWording(messages);

  constructor() {
    super();
    this.addEventListener('dragover', (event) => event.preventDefault());
    this.addEventListener('drop', (event) => {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file) void this.#check(file);
    });
  }

  protected renderStage(): TemplateResult {
    const { say } = this.#text;
    const onPress = (): void => chooseFile(JSON_FILES, (file) => this.#check(file));
    return html`<div class="screen">
      <div class="bar">${linkButton('../index.html', say('page.back'), 'back')}</div>
      <div class="game">
        <div class="dialog">
          <h1 class="unseen">${say('page.verify')}</h1>
          <h2 aria-hidden="true">${lettering(say('page.verify'))}</h2>
          <div class="dialog-body prose" tabindex="0">
            ${this.result ? nothing : html`<p>${say('page.verifyAbout')}</p>`}
            <div role="status">${this.#renderResult()}</div>
          </div>
          <div class="dialog-actions">
            ${button({ name: 'choose', tone: 'go', content: say('page.chooseHistory'), onPress })}
          </div>
        </div>
      </div>
    </div>`;
  }

  #renderResult(): unknown {
    if (!this.result) return nothing;
    const { say, number } = this.#text;
    const { fileName, fault, checked, unchecked, reseeds } = this.result;
    const verdict = fault ? 'failed' : checked > 0 ? 'verified' : 'unproved';
    const heading = html`<p><bdi>${fileName}</bdi></p>
      <p class="verdict ${verdict}">${say(`page.${verdict}`)}</p>`;
    if (fault) return [heading, html`<p dir="auto">${explain(fault, this.#text)}</p>`];
    const count = (name: 'checked' | 'unchecked'): TemplateResult =>
      plate({ name, label: say(`page.${name}`), value: figures(number(this.result![name])) });
    return html`${heading}
      <div class="counts">${count('checked')}${count('unchecked')}</div>
      ${checked + unchecked === 0 ? html`<p>${say('page.noDraws')}</p>` : nothing}
      ${unchecked > 0 ? html`<p>${say('page.uncheckedAbout')}</p>` : nothing}
      ${reseeds > 0 ? html`<p>${say('page.reseeds', { count: reseeds })}</p>` : nothing}
      ${checked > 0 ? html`<p>${say('page.proves')}</p>` : nothing}`;
  }

  async #check(file: File): Promise<void> {
    this.result = { ...verifyHistory(await textOfExport(file)), fileName: file.name };
  }
}

customElements.define('page-verifier', Verifier);

export default {
  title: (): string => titled(pageWording().say('page.verify')),
  create: (): Node[] => [new Verifier()],
};
