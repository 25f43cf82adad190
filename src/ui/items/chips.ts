import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Amounts, Reward } from '../../core/rules/types.ts';
import { picture, type Picture } from '../icons/picture.ts';
import { counted, figures } from '../kit/figures.ts';
import type { Motion } from '../kit/motion.ts';
import { rewardsIn, type Catalogue } from './catalogue.ts';

/** As long as a flight of icons takes to land. */
const COUNT_MS = 290;

export function icon(source: Picture): TemplateResult {
  return html`<span class="icon">${picture(source)}</span>`;
}

/** A row for each item. With `motion`, an amount counts up as it rises. */
export function chips(amounts: Amounts, catalogue: Catalogue, motion?: Motion): unknown {
  // Not lit's `repeat`, which leaves a comment node behind for each row that it removes.
  return rewardsIn(amounts).map((reward) =>
    guard([reward.item, reward.amount, catalogue], () =>
      keyed(reward.item, chip(reward, catalogue, motion)),
    ),
  );
}

function chip(reward: Reward, catalogue: Catalogue, motion?: Motion): TemplateResult {
  const { item, amount } = reward;
  const format = (amount: number): string => catalogue.short({ item, amount });
  const shown = motion
    ? counted(amount, format, { motion, ms: COUNT_MS })
    : figures(format(amount));
  return html`<li
    class="chip ${amount ? '' : 'awaited'}"
    part="item"
    data-item=${item}
    title=${catalogue.describe(reward)}
  >
    ${icon(catalogue.iconOf(item))}
    <span class="name" dir="auto">${catalogue.nameOf(reward)}</span>
    <span class="amount">${shown}</span>
  </li>`;
}

/** Rewards laid out as cards, for a popup. */
export function cards(amounts: Amounts, catalogue: Catalogue, label: string): unknown {
  if (rewardsIn(amounts).length === 0) return nothing;
  return html`<ul class="cards" aria-label=${label}>
    ${chips(amounts, catalogue)}
  </ul>`;
}
