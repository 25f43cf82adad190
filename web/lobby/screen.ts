import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { LocalDealer, Notice } from '../../src/core/protocol/dealer.ts';
import type { View } from '../../src/core/protocol/view.ts';
import type { Rules } from '../../src/core/rules/types.ts';
import { withIcons } from '../../src/ui/icons/icon-set.ts';
import { button, glyphOf, lettering } from '../../src/ui/kit/controls.ts';
import { codeOf } from '../../src/ui/kit/dealer-client.ts';
import { Toasts } from '../../src/ui/kit/toasts.ts';
import { linkButton } from '../common/link-button.ts';
import { pageWording } from '../common/messages.ts';
import { PageElement, type PageArt } from '../common/page-element.ts';
import type { Screen, Site } from '../common/show.ts';
import { siteLook } from '../common/skin.ts';
import { belongings } from './belongings.ts';
import { CARDS, renderCard } from './cards.ts';
import { lobbyMessages } from './messages.ts';
import { SavePanel } from './save-panel.ts';
import { SkinPanel, skinStyles } from './skin-panel.ts';
import { lobbyStyles } from './styles.ts';

const MESSAGES = Object.assign({}, lobbyMessages, ...CARDS.map(({ messages }) => messages));

const SAVE_GLYPH = glyphOf('save', 'M12 4v10m-4.5-4l4.5 4.5 4.5-4.5M5 19.5h14');

/** Each game as a card, with the player's inventory and records. */
class Lobby extends PageElement {
  static override styles: CSSResultGroup = [
    PageElement.styles,
    lobbyStyles,
    skinStyles,
    CARDS.map(({ styles }) => styles),
  ];

  readonly #site: Site;
  readonly #toasts = new Toasts(this);
  readonly #savePanel: SavePanel | undefined;
  readonly #skinPanel = new SkinPanel(this);
  readonly #cards = CARDS.map((card) => ({
    card,
    skin: this.loadArt(card.artSource, card.styled),
  }));
  #shown: { view: View; rules: Rules } | undefined;
  #notices: readonly Notice[] = [];
  #failure: unknown;
  #stops: ((() => void) | undefined)[] = [];
  #text = pageWording(MESSAGES);

  constructor(site: Site) {
    super();
    const { dealer } = (this.#site = site);
    if ('exportSave' in dealer) this.#savePanel = new SavePanel(this, dealer as LocalDealer);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { dealer } = this.#site;
    this.#stops = [
      dealer.subscribe((view) => void this.#show(view)),
      dealer.watchNotices?.((notices) => {
        this.#notices = notices;
        this.requestUpdate();
      }),
    ];
    void this.#show();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.#stops) stop?.();
  }

  protected renderStage(art: PageArt): TemplateResult {
    const { say } = this.#text;
    const panel = this.#savePanel;
    return html`<div class="screen lobby">
        <div class="bar">
          ${linkButton(this.#site.link('verify/'), say('page.verify'), 'fairness')}
          <h1 class="heading">${lettering(say('page.title'))}</h1>
          ${siteLook.skin ? nothing : this.#skinPanel.opener(this.#text)}
          ${panel ? button({ name: 'save', label: say('page.save'), content: SAVE_GLYPH, round: true, onPress: panel.open }) : nothing}
        </div>
        ${this.#shown ? this.#renderGames(this.#shown.view, this.#shown.rules, art) : this.#renderFailure()}
      </div>
      ${panel?.render(this.#text)} ${this.#skinPanel.render(this.#text)}
      ${this.#toasts.render(this.#notices, this.#text)}`;
  }

  #renderGames(view: View, rules: Rules, { icons }: PageArt): TemplateResult {
    const cards = this.#cards
      .filter(({ card }) => view[card.game])
      .map(({ card, skin }) => [
        renderCard(
          card,
          skin.art!,
          this.#site.link(`${card.game}/`),
          rules,
          card.caption(view, rules, this.#text),
        ),
        card.aside?.(this.#site, rules, this.#text),
      ]);
    return html`<div class="cards">${cards}</div>
      ${belongings(view, rules, this.#text, withIcons(icons, siteLook.icons))}
      <p class="footnote outlined">${this.#text.say('page.playMoney')}</p>`;
  }

  #renderFailure(): unknown {
    if (!this.#failure) return nothing;
    const { say } = this.#text;
    return html`<div class="game">
      <div class="absence">
        <p role="alert">${say('error.load', { code: codeOf(this.#failure) })}</p>
        ${button({ name: 'retry', tone: 'go', content: say('game.retry'), onPress: () => this.#show() })}
      </div>
    </div>`;
  }

  async #show(heard?: View): Promise<void> {
    const { dealer } = this.#site;
    try {
      const view = heard ?? (await dealer.view());
      const rules = await dealer.rules(view.rulesHash);
      this.#shown = { view, rules };
      this.#text = pageWording(MESSAGES, rules.currency);
    } catch (error) {
      this.#failure = error;
    }
    this.requestUpdate();
  }
}

customElements.define('page-lobby', Lobby);

export default {
  title: () => pageWording().say('page.title'),
  create: (site) => [new Lobby(site)],
} satisfies Screen;
