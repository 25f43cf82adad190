import { entriesOf } from '../../src/core/games.ts';
import type { Entry } from '../../src/core/engine/context.ts';
import type { HistoryPage, HistoryRecord } from '../../src/core/protocol/history.ts';
import type { View } from '../../src/core/protocol/view.ts';
import { DESIGNS } from '../../src/games/design.ts';
import { SCREENS } from '../../src/games/screens.ts';
import { Wording } from '../../src/ui/messages/wording.ts';
import { path, Refused, type OperatorApi } from './api.ts';
import { Goods } from './goods.ts';
import { LOCALE } from './words.ts';

/** A line of the history or of the ledger. */
export interface Line {
  readonly at: number;
  readonly kind: string;
  readonly text: string;
  readonly detail: string | undefined;
}

export interface Lines {
  readonly lines: Line[];
  /** Absent once the oldest line is here. */
  older?(): Promise<Lines>;
}

export interface PlayerRecord {
  readonly userId: string;
  readonly view: View;
  readonly goods: Goods;
  readonly history: Lines;
  readonly ledger: Lines;
}

const SEEDS = { created: 'Joined', rotated: 'Changed seeds', replaced: 'Seeds were replaced' };

/** Nothing if there is no such player. */
export async function readPlayer(
  api: OperatorApi,
  userId: string,
): Promise<PlayerRecord | undefined> {
  try {
    const { view } = await api.get<{ view: View }>(path`players/${userId}`);
    const goods = new Goods(await api.rules(view.rulesHash));
    const [history, ledger] = await Promise.all([
      readHistory(api, userId),
      readLedger(api, userId, goods),
    ]);
    return { userId, view, goods, history, ledger };
  } catch (error) {
    if (error instanceof Refused && error.code === 'player.unknown') return undefined;
    throw error;
  }
}

const after = (cursor: string | undefined): string => (cursor ? `?cursor=${cursor}` : '');

async function readHistory(api: OperatorApi, userId: string, from?: string): Promise<Lines> {
  const route = path`players/${userId}/history` + after(from);
  const { records, cursor } = await api.get<HistoryPage>(route);
  const lines = [];
  for (const record of records) lines.push(await lineOf(record, api));
  return { lines, ...(cursor && { older: () => readHistory(api, userId, cursor) }) };
}

/** In the words that the player's own history uses. */
async function lineOf(record: HistoryRecord, api: OperatorApi): Promise<Line> {
  const { at } = record;
  if (record.type === 'seeds')
    return { at, kind: '', text: SEEDS[record.reason], detail: undefined };
  const rules = await api.rules(record.rulesHash);
  const detail = record.grant === undefined ? undefined : `Grant ${record.grant}`;
  for (const [game, screen] of entriesOf(SCREENS)) {
    const late = await screen.late();
    const english = { ...screen.english, ...late.english };
    const words = new Wording({ english, locale: LOCALE, currency: rules.currency });
    const text = late.describe(record, rules, words);
    if (text !== undefined) return { at, kind: DESIGNS[game].title, text, detail };
  }
  return { at, kind: '', text: record.type, detail };
}

async function readLedger(
  api: OperatorApi,
  userId: string,
  goods: Goods,
  from?: string,
): Promise<Lines> {
  const { entries, cursor } = await api.get<{
    entries: (Entry & { at: number })[];
    cursor?: string;
  }>(path`players/${userId}/ledger` + after(from));
  const lines = entries.map(({ at, item, amount, reason, ref }) => ({
    at,
    kind: reason,
    text: (amount < 0 ? '−' : '+') + goods.describe({ item, amount: Math.abs(amount) }),
    detail: ref,
  }));
  return { lines, ...(cursor && { older: () => readLedger(api, userId, goods, cursor) }) };
}
