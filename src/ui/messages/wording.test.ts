import { describe, expect, it, vi } from 'vitest';
import { Wording } from './wording.ts';

const english = (more = {}) => new Wording({ locale: 'en-US', ...more });

describe('money', () => {
  it.each([
    ['en-US', { code: 'USD', decimals: 2 }, 5, '$0.05'],
    ['en-US', { code: 'USD', decimals: 2 }, 2 ** 53 - 1, '$90,071,992,547,409.91'],
    ['de-DE', { code: 'EUR', decimals: 2 }, 123456, '1.234,56\u00a0€'],
    ['en-US', { code: 'JPY', decimals: 0 }, 1200, '¥1,200'],
    ['en-US', { name: 'Coins', decimals: 0 }, 1200, '1,200 Coins'],
    ['en-US', { name: '{amount} $&', decimals: 3 }, 1, '0.001 {amount} $&'],
  ])('in %s, %j writes %d as %s', (locale, currency, minor, written) => {
    expect(new Wording({ locale, currency }).money(minor)).toBe(written);
  });
});

it('replaces some messages, and keeps English for the rest', () => {
  const { say } = english({
    english: { 'pick.chest': 'Chest {number}', 'pick.play': 'Play' },
    messages: { 'pick.chest': 'Truhe {number} {constructor}', 'pick.play': undefined },
  });
  expect(say('pick.chest', { number: 1200 })).toBe('Truhe 1,200 {constructor}');
  expect(say('pick.play')).toBe('Play');
});

it('never rounds an amount up, or a real chance to nothing or to certainty', () => {
  const { compact, percent } = english();
  expect(compact(12_999)).toBe('12.9K');
  expect(percent(0.586182)).toBe('58.6%');
  expect(percent(1e-6)).toBe('0.0001%');
  expect(percent(0.99999)).toBe('99.999%');
  expect(percent(1)).toBe('100%');
});

it('reads en_GB as a locale, and warns of one that is none', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(new Wording({ locale: 'en_GB' }).locale).toBe('en-GB');
  expect(new Wording({ locale: 'not a locale' }).locale).toBeUndefined();
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"not a locale"'));
  warn.mockRestore();
});

it('joins a list in the language of the messages, whatever the locale of the numbers', () => {
  const joined = (options) => new Wording(options).list(['A', 'B']);
  expect(joined({ locale: 'fr' })).toBe('A and B');
  expect(joined({ locale: 'fr', messages: { 'language.tag': 'de' } })).toBe('A und B');
});

describe('plurals', () => {
  const picks = { one: '{count} pick', other: '{count} picks' };
  const left = (wording, counts) => counts.map((count) => wording.say('entry.left', { count }));

  it('follow the language of the messages, and English where those are ours', () => {
    const polish = { one: '{count} ruch', few: '{count} ruchy', other: '{count} ruchów' };
    const messages = { 'language.tag': 'pl', 'entry.left': polish };
    expect(left(english({ messages }), [1, 22, 25])).toEqual(['1 ruch', '22 ruchy', '25 ruchów']);
    const french = new Wording({ locale: 'fr', english: { 'entry.left': picks }, messages: {} });
    expect(left(french, [0, 1])).toEqual(['0 picks', '1 pick']);
  });

  it('give way to a plain override', () => {
    const text = english({
      english: { 'entry.left': picks },
      messages: { 'entry.left': '{count}' },
    });
    expect(left(text, [1, 2])).toEqual(['1', '2']);
  });

  it('name an item or a currency', () => {
    const gems = { name: 'Gems', forms: { one: 'Gem' } };
    expect([0, 1, 2].map((count) => english().name(gems, count))).toEqual(['Gems', 'Gem', 'Gems']);
    expect(new Wording({ locale: 'ja' }).name(gems, 1)).toBe('Gem');
    expect(english({ currency: { ...gems, decimals: 0 } }).money(1)).toBe('1 Gem');
    expect(english({ currency: { ...gems, decimals: 2 } }).money(100)).toBe('1.00 Gems');
    const { name } = english({ messages: { 'name.Gems': { one: 'Juwel', other: 'Juwelen' } } });
    expect([name(gems, 1), name(gems), name({ name: 'Pearls' })]).toEqual([
      'Juwel',
      'Juwelen',
      'Pearls',
    ]);
  });
});

describe('direction', () => {
  it('follows the script of the messages, and not the locale of the numbers', () => {
    expect(new Wording({ locale: 'ar-EG', messages: { 'pick.play': 'Go' } }).dir).toBe('ltr');
    expect(new Wording({ messages: { 'pick.play': 'שחק' } }).dir).toBe('rtl');
  });

  it('runs a value from the right even when all its words are values themselves', () => {
    const messages = { 'entry.buy': 'مقابل {price}', 'prize.reward': '{name} {amount}' };
    const { say } = new Wording({ messages });
    const price = say('prize.reward', { name: 'ذهب', amount: '×25' });
    expect(say('entry.buy', { price })).toBe('مقابل \u2067\u2067ذهب\u2069 \u2066×25\u2069\u2069');
  });

  it('keeps amounts, seeds and untranslated lines in their own order', () => {
    const messages = { 'fair.revealed': 'البذرة: {seed}' };
    const { say, money } = new Wording({ locale: 'ar-u-nu-latn', messages });
    expect(say('fair.revealed', { seed: '12ab' })).toBe('البذرة: \u206612ab\u2069');
    expect(money(1050)).toBe('\u206610.50\u00a0US$\u2069');
    expect(say('game.loading')).toBe('\u2066Loading…\u2069');
  });
});
