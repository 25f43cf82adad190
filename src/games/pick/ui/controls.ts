import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../../ui/messages/wording.ts';
import { button, fitted, glyph, plate } from '../../../ui/kit/controls.ts';
import { counted } from '../../../ui/kit/counted.ts';
import { emsOf, figures } from '../../../ui/kit/figures.ts';
import type { Motion } from '../../../ui/kit/motion.ts';
import type { Taps } from '../../../ui/kit/taps.ts';
import { vars } from '../../../ui/kit/vars.ts';
import { keyed } from '../../../ui/kit/keyed.ts';
import { promptOf, type OwnWords, type ScreenState } from './screen-state.ts';

const COUNT_MS = 450;

export function readouts(
  state: ScreenState,
  { say, money, isReplaced }: Wording,
  motion: Motion,
): TemplateResult {
  // A translation that has only the one label keeps it.
  const bonus = state.bonus && (isReplaced('pick.bonusWin') || !isReplaced('pick.lastWin'));
  const counter = (name: string, label: string, amount: number): TemplateResult =>
    plate({
      name,
      label,
      value: counted(amount, money, { motion, ms: COUNT_MS, step: state.increment }),
    });
  return html`<div class="readouts">
    ${state.awarded ? nothing : counter('balance', say('pick.balance'), state.balance)}
    ${counter('last-win', say(bonus ? 'pick.bonusWin' : 'pick.lastWin'), state.lastWin)}
  </div>`;
}

export function prompt(state: ScreenState, text: Wording, own?: OwnWords): TemplateResult {
  const line = promptOf(state, text, own);
  const words = html`<span class="outlined" ${vars({ ems: emsOf(line) })}>${line}</span>`;
  return html`<p class="prompt" part="prompt">${keyed(line, words)}</p>`;
}

export function startOver(
  cash: number,
  { say, money }: Wording,
  waitsFor: Taps,
  onPress: () => void,
): TemplateResult {
  const content = say('pick.startOver', { amount: money(cash) });
  return button({ name: 'start-over', tone: 'gold', content, waitsFor, onPress });
}

interface Handlers {
  onChoose(denomination: number): void;
  onPlay(): void;
  taps: Taps;
}

export function controls(state: ScreenState, text: Wording, handlers: Handlers): TemplateResult {
  const label = text.say('pick.play');
  const play = button({
    name: 'play',
    tone: 'go',
    content: fitted(label),
    disabled: !state.canPlay,
    waitsFor: handlers.taps,
    onPress: handlers.onPlay,
  });
  return html`<div class="controls">
    ${state.awarded ? nothing : stepper(state, text, handlers)}
    ${state.awarded && state.next !== 'play' ? nothing : play}
  </div>`;
}

function stepper(
  state: ScreenState,
  { say, money }: Wording,
  { onChoose }: Handlers,
): TemplateResult {
  const step = (name: 'decrease' | 'increase', to: number | undefined): TemplateResult =>
    button({
      name,
      label: say(`pick.${name}`),
      content: glyph(name === 'increase' ? 'plus' : 'minus'),
      tone: 'gold',
      round: true,
      disabled: to === undefined,
      onPress: () => onChoose(to!),
    });
  const value = figures(money(state.denomination));
  return html`<div class="stepper">
    ${step('decrease', state.lower)}
    ${plate({ name: 'denomination', label: say('pick.denomination'), value })}
    ${step('increase', state.higher)}
  </div>`;
}
