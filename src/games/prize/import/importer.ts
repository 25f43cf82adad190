import { editText, isRecord, valueOfText, type Edit } from '../../../core/config/edit.ts';
import { LIMITS } from '../../../core/config/limits.ts';
import { probabilitiesOf } from '../../../core/config/weights.ts';
import { figure, percent } from '../../../core/maths/figures.ts';
import { ratioOf } from '../../../core/rules/fraction.ts';
import { sharesOf, weigh } from '../../../core/tables/chances.ts';
import { normalised } from '../../../core/tables/headings.ts';
import { words, type Converted, type Importer, type Table } from '../../../core/tables/importer.ts';
import { Unreadable } from '../../../core/tables/problems.ts';
import { cellIn, columnName, formatList, formatRows, nameOf } from '../../../core/tables/sheet.ts';
import type { Config } from '../../configure.ts';
import { analysePrize, winRate } from '../maths/analysis.ts';
import { SliceReader, type WrittenSlice } from './slices.ts';

export const prizeImporter: Importer = {
  noun: 'prize list',
  key: {
    id: 'prize',
    title: 'Prize',
    headings: [
      /^(prize|label|reward)s?( name| text)?$/,
      /^(name|slice|segment|title|text|gift|outcome)$/,
      /^(item|product)s?( name)?$/,
      words('prize|reward'),
    ],
  },
  others: [
    { id: 'id', title: 'Id', headings: [/^(slice |prize )?id$/] },
    { id: 'pays', title: 'Pays', headings: [/^(pays|gives|payout|items?|prize|reward)$/] },
    { id: 'amount', title: 'Amount', headings: [words('amount')] },
    { id: 'codes', title: 'Codes', headings: [/^codes$|pool/] },
    { id: 'stock', title: 'Stock', headings: [words('stock|limit|available|inventory')] },
    { id: 'else', title: 'Else', headings: [/^else$|fallback|sold out/] },
    { id: 'icon', title: 'Icon', headings: [words('icon')] },
    { id: 'color', title: 'Colour', headings: [words('colou?r')] },
  ],
  convert,
  summary(rules) {
    const { worth } = analysePrize(rules);
    return `A spin is worth ${figure(worth, 5)}, and ${percent(winRate(rules.prize!), 4)} of spins win something.`;
  },
};

function convert(table: Table, text: string): Converted {
  const { entries, layout, note } = table;
  if (entries.length < LIMITS.fewestSlices || entries.length > LIMITS.mostSlices) {
    throw new Unreadable({
      message: `A wheel has ${LIMITS.fewestSlices} to ${LIMITS.mostSlices} slices, and this list has ${entries.length}.`,
      remedy: 'Give each slice one row.',
    });
  }
  checkQuantity(table);
  const config = (valueOfText(text) ?? {}) as Partial<Config>;
  const weights = weigh(
    table,
    entries.map((entry) => [entry]),
  );
  const { slices, items, dropped } = new SliceReader(table, config);
  const shares = sharesOf(weights);
  const kept = oldWeights(config, slices, shares);
  const value = slices.map(({ stock, else: instead, ...slice }, at) => ({
    ...slice,
    weight: kept ? kept[at] : weights[at],
    stock,
    else: instead,
  }));

  const added = Object.entries(items.added);
  const identify = (slice: unknown): unknown => isRecord(slice) && slice.id;
  const edits: Edit[] = [
    ...added.map(([id, item]): Edit => ({ op: 'set', path: ['items', id], value: item })),
    { op: 'set', path: ['prize', 'slices'], value, identify },
  ];
  const blanks = entries.filter((_, at) => !(slices[at]!.pays ?? slices[at]!.codes));
  if (blanks.length > 0)
    note(`Nothing is paid for ${formatRows(blanks.map(({ key }) => key.row))}.`);
  if (added.length > 0)
    note(
      `These are new items, each worth 1 until it is given a value: ${formatList(
        added.map(([, { name }]) => `"${name}"`),
        LIMITS.mostSlices,
      )}.`,
    );
  if (dropped.length > 0)
    note(`No row stands for these slices, so they are gone: ${formatList(dropped)}.`);
  return {
    write: () => editText(text, ...edits),
    describe(entry) {
      const at = entries.indexOf(entry);
      return { what: describe(slices[at]!, items.added), chance: shares[at]! };
    },
    cellOf([game, , at, role]) {
      const entry = game === 'prize' ? entries[at as number] : undefined;
      const column = layout.columns[role ?? ''];
      return entry && (column === undefined ? entry.key : cellIn(entry.row, column));
    },
  };
}

/** "Quantity" is as often how many are in stock as how many one spin wins. */
function checkQuantity({ layout: { headings, columns }, choices }: Table): void {
  const cell = headings?.find(({ text }) => words('quantity|qty').test(normalised(text)));
  const isSettled = ['amount', 'stock'].some((role) => choices.columns?.[role]);
  if (!cell || isSettled || Object.values(columns).includes(cell.column)) return;
  throw new Unreadable({
    cell: nameOf(cell),
    message: `"${cell.text}" may be how many a spin wins, or how many there are in all.`,
    remedy: 'Head it Amount or Stock, or choose the columns.',
    choices: ['amount', 'stock'].map((role) => ({ columns: { [role]: columnName(cell.column) } })),
  });
}

/** The weights as the config writes them, if they give these odds already. */
function oldWeights(
  { prize }: Partial<Config>,
  slices: readonly WrittenSlice[],
  shares: readonly number[],
): WrittenSlice['weight'][] | undefined {
  const old = Array.isArray(prize?.slices) ? prize.slices : [];
  const weights = slices.map(({ id }) => old.find((slice) => slice?.id === id)?.weight);
  const odds = probabilitiesOf(
    weights.map((weight) => ({ weight: String(weight ?? 1), path: [] })),
    [],
    () => {},
  );
  return odds?.every((chance, at) => ratioOf(chance) === shares[at]) ? weights : undefined;
}

function describe({ pays = {}, codes, stock }: WrittenSlice, added: object): string {
  const goods = Object.entries(pays).map(([id, amount]) =>
    id in added ? `${amount} of a new item` : `${amount} ${id}`,
  );
  const limit = stock && `, ${stock.count} ${stock.every ? `a ${stock.every}` : 'in all'}`;
  return (codes ? `a code from ${codes}` : goods.join(' + ') || 'nothing') + (limit ?? '');
}
