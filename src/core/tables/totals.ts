import type { Entry } from './importer.ts';
import type { Label } from './labels.ts';

/** Sums of entries since some row, as a spreadsheet would work them out. */
class Sums {
  count = 0;
  // Fractions from the start. V8 would take 0 for a small integer, and compile all anew on overflow.
  values = -0;
  chances = -0;
  products = -0;

  add(value: number, chance: number): void {
    this.count++;
    this.values += value;
    this.chances += chance;
    this.products += value * chance;
  }
}

/** What a row that may be a total shows. A number that is missing or unreadable is NaN. */
export interface Candidate {
  readonly label: Label;
  readonly hasKey: boolean;
  readonly value: number;
  readonly chance: number;
  /** Whether no entry follows directly. */
  isLast(): boolean;
}

/** Sums that are shown rounded still count as equal within this share. */
const SHOWN = 0.005;
const EXACT = 1e-9;

function isNear(a: number, b: number, share = EXACT): boolean {
  return Math.abs(a - b) <= share * Math.abs(b);
}

/** Tells a total from an entry, by its label and by the sums of the entries above it. */
export class Totals {
  readonly #isRelative: boolean;
  readonly #isKeyNumber: boolean;
  readonly #all = new Sums();
  /** Since the last subtotal or change of group. */
  #run = new Sums();
  #group: string | undefined;
  #areAllLabelled = true;
  #hasZero = false;

  constructor(isRelative: boolean, isKeyNumber: boolean) {
    this.#isKeyNumber = isKeyNumber;
    this.#isRelative = isRelative;
  }

  add({ value, group }: Pick<Entry, 'value' | 'group'>, chance: number, label: Label): void {
    if (group?.text !== this.#group) this.#run = new Sums();
    this.#group = group?.text;
    this.#areAllLabelled &&= label.text !== '';
    this.#hasZero ||= value === 0;
    this.#all.add(value, chance);
    this.#run.add(value, chance);
  }

  /** Whether the entries' chances leave no room for another. */
  get isComplete(): boolean {
    return !this.#isRelative && [1, 100].some((whole) => isNear(this.#all.chances, whole));
  }

  /** Whether a total that the sheet gives is that of the entries, in their unit or as a share. */
  agreeWith(chance: number): boolean {
    const { chances } = this.#all;
    return [chances, chances / 100, 1].some((sum) => isNear(chance, sum, SHOWN));
  }

  /** Whether a total of weights may count a loss that has no row. */
  leaveOutLosses(total: number): boolean {
    return this.#isRelative && this.#isKeyNumber && !this.#hasZero && total > this.#all.chances;
  }

  /** `doubt` is for a row that makes sense both as a total and as an entry. */
  judge(row: Candidate): 'total' | 'subtotal' | 'doubt' | undefined {
    const verdict = this.#verdictOn(row);
    if (verdict === 'subtotal') this.#run = new Sums();
    return verdict;
  }

  #verdictOn(row: Candidate): ReturnType<Totals['judge']> {
    const { hasKey, value, chance, isLast } = row;
    const { text: label, total } = row.label;
    const all = this.#all;
    const run = this.#run;
    if (total === 'alone') return all.count > 0 ? 'total' : 'subtotal';
    if (total) {
      const isSum = [all, run].some(({ chances }) => isNear(chance, chances, SHOWN));
      // "Total loss" may be the name of a tier.
      const isPartial = Number.isNaN(this.#isKeyNumber ? value + chance : chance);
      if (isSum || isPartial || /sub-?t/i.test(label)) return 'subtotal';
      return value > 0 ? 'doubt' : undefined;
    }
    const isWhole = !this.#isRelative && (isNear(chance, 1, SHOWN) || isNear(chance, 100, SHOWN));
    const sumsAll = all.count > 1 && isNear(chance, all.chances, isWhole ? SHOWN : EXACT);
    if (sumsAll && isWhole && (!hasKey || isLast())) return 'total';
    const sumsRun = run.count > 0 && isNear(chance, run.chances);
    if (!hasKey && !label) {
      // The first group's sum is that of all so far, and only what follows tells them apart.
      if (sumsAll && !(sumsRun && this.#group !== undefined && !isLast())) return 'total';
      return sumsRun && run.count > 1 ? 'subtotal' : undefined;
    }
    // Chances that must add up to 100% show a total that was taken for an entry.
    if (!this.#isRelative || Number.isNaN(value)) return undefined;

    const standsOut = !label && this.#group !== undefined && this.#areAllLabelled;
    if (sumsAll && isNear(value, all.values)) {
      return isLast() && (standsOut || all.count > 3) ? 'total' : 'doubt';
    }
    if (sumsAll && value > 0 && isNear(value, all.products / all.chances, SHOWN)) return 'doubt';
    if (sumsAll && isLast() && value > 0 && (standsOut || all.count > 2)) return 'doubt';
    const isGroupSum = sumsRun && isNear(value, run.values) && (run.count > 1 || standsOut);
    return isGroupSum && !label && this.#group !== undefined ? 'doubt' : undefined;
  }
}
