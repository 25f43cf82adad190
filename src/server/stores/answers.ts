import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { StoreError } from '../errors.ts';
import { forEachRow, query, skippingLocked, type Database, type Query } from './database.ts';
import { REPLY_DICTIONARY as dictionary } from './reply-dictionary.ts';

/** An idempotency record: an action and its reply, each as one line of JSON. */
export interface Answer {
  readonly player: number;
  readonly key: string;
  readonly request: string;
  readonly reply: string;
}

const addAnswers = (batch: string): string => `
  insert into answers (player, key, at, place, batch, request, reply)
  values (?, ?, ?, ?, ${batch}, '', '')`;
const ADD_ANSWERS = {
  sqlite: addAnswers('(select max(id) from replies)'),
  postgres: addAnswers("currval('replies_id_seq')"),
};

/** Replies are much alike, so those of one transaction are compressed together, to about a fifth. */
export function saveAnswers(answers: readonly Answer[], at: number): Query[] {
  if (answers.length === 0) return [];
  const lines = answers.map(({ request, reply }) => `${request}\n${reply}`).join('\n');
  const packed = deflateRawSync(lines, { level: 3, dictionary });
  return [
    query('insert into replies (at, packed) values (?, ?)', at, packed),
    forEachRow(
      ADD_ANSWERS,
      answers.map(({ player, key }, place) => [player, key, at, place]),
    ),
  ];
}

export async function readAnswer(db: Database, player: number, key: string): Promise<Answer> {
  const sql = `select request, reply, place, packed from answers
    left join replies on replies.id = batch where player = ? and key = ?`;
  const [row] = await db.read(query(sql, player, key));
  // Version 1 kept each reply as it was.
  if (row?.reply) return { player, key, request: row.request, reply: row.reply };
  if (!row?.packed) throw new StoreError('the answer was pruned while it was being read');
  const lines = inflateRawSync(row.packed, { dictionary }).toString().split('\n');
  return { player, key, request: lines[2 * row.place]!, reply: lines[2 * row.place + 1]! };
}

const PRUNE_ROWS = 1000;
const PRUNE = [
  ['answers', 'key, player'],
  ['replies', 'id'],
].map(([table, key]) =>
  skippingLocked(
    (lock) => `delete from ${table} where (${key}) in (
      select ${key} from ${table} where at < ? order by at limit ${PRUNE_ROWS} ${lock}
    ) returning 1`,
  ),
);

/** Deletes some of the records from before a time, and says whether there may be more. */
export async function pruneAnswers(db: Database, before: number): Promise<boolean> {
  for (const sql of PRUNE) {
    if ((await db.write(query(sql, before))).length === PRUNE_ROWS) return true;
  }
  return false;
}
