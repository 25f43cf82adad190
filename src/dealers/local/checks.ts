import * as z from 'zod/mini';
import { listOfGames, type Games } from '../../core/engine/game.ts';
import { storedSchemasOf } from '../../core/engine/player-schema.ts';
import type { Player } from '../../core/engine/player.ts';
import { receiptKeyOf, step } from '../../core/engine/step.ts';
import { hashOfRules } from '../../core/fair/rules-hash.ts';
import type { Action, Adjustment, GrantRequest } from '../../core/protocol/actions.ts';
import type { SetAsideSave } from '../../core/protocol/dealer.ts';
import { DealerError } from '../../core/protocol/errors.ts';
import { MOST_EXPORT_BYTES, PartReader, TOO_LARGE } from '../../core/protocol/exported-file.ts';
import type { HistoryPage } from '../../core/protocol/history.ts';
import { schemasOf } from '../../core/protocol/schemas.ts';
import type { Rules } from '../../core/rules/types.ts';
import * as common from '../../core/shapes/common.ts';
import { hostId } from '../../core/shapes/fields.ts';
import type { Save } from './save.ts';
import { canFinish, isNewer, SAVE_FORMAT, SAVE_VERSION, type SaveFile } from './save-format.ts';
import { exportSave, historyOf, replaceSave, setAside } from './upkeep.ts';

/** How a local dealer checks its callers' arguments, which throw if wrong, and what was stored. */
export interface Checks {
  action(action: Action): Action;
  isPlayer(stored: unknown): boolean;
  /** Hears each player that the dealer stores. */
  noteWritten?(player: Player): void;
  /** All that playing does not call on: the other checks, a save's upkeep, and the host's actions. */
  readonly others: {
    id(id: string): string;
    grant(request: GrantRequest): GrantRequest;
    adjustment(change: Adjustment): Adjustment;
    save(text: string): SaveFile;
    replace(save: Save, player: Player, imported: SaveFile): Promise<Player>;
    areRules(stored: unknown, hash: string): boolean;
    history(save: Save, cursor: string | undefined): Promise<HistoryPage>;
    export(save: Save): Promise<string>;
    setAside(save: Save, reason: SetAsideSave['reason'], at: number): Promise<void>;
    step: typeof step;
    receiptKeyOf: typeof receiptKeyOf;
  };
}

export function checksOf(games: Games): Checks {
  return {
    action: (action) => checked(schemasOf(games).action, action, 'action'),
    isPlayer: (stored) => isSoundPlayer(stored, games),
    others: {
      id: (id) => checked(hostId, id, 'id'),
      grant: (request) => checked(schemasOf(games).grantRequest, request, 'grant'),
      adjustment: (change) => checked(common.adjustment, change, 'adjustment'),
      save: (text) => parseSave(text, games),
      replace: (save, player, imported) => replaceSave(save, player, imported, games),
      areRules: (stored, hash) =>
        schemasOf(games).rules.safeParse(stored).success && hashOfRules(stored as Rules) === hash,
      history: (save, cursor) => historyOf(save, cursor, games),
      export: exportSave,
      setAside: (save, reason, at) => setAside(save, reason, at, games),
      step,
      receiptKeyOf,
    },
  };
}

/** A caller's argument as its schema reads it, or an error that names what is wrong. */
function checked<T>(schema: z.ZodMiniType<T>, value: unknown, name: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const keys = error.issues.flatMap((issue) =>
    'keys' in issue ? issue.keys : issue.path.map(String),
  );
  const where = keys.length > 0 ? ` Check: ${keys.join(', ')}.` : '';
  throw new DealerError(
    'action.invalid',
    `The ${name} is malformed: ${JSON.stringify(value)}.${where}`,
  );
}

function isSoundPlayer(stored: unknown, games: Games): stored is Player {
  const { data: player } = storedSchemasOf(games).player.safeParse(stored);
  if (!player) return false;
  return listOfGames(games).every(
    ([name, game]) => !player[name] || (game.isSound?.(player[name]) ?? true),
  );
}

function parseSave(text: string, games: Games): SaveFile {
  if (text.length > MOST_EXPORT_BYTES)
    throw new DealerError('save.invalid', `This file ${TOO_LARGE}.`);
  let save: SaveFile;
  try {
    save = Object(JSON.parse(text.replace(/^\uFEFF/, ''))) as SaveFile;
  } catch (cause) {
    throw new DealerError('save.invalid', 'This is not a save: it is not valid JSON.', { cause });
  }
  if (save.format !== SAVE_FORMAT) {
    throw new DealerError(
      'save.invalid',
      `This is not a save: its format is not "${SAVE_FORMAT}".`,
    );
  }
  if (isNewer(save) || isNewer(save.player)) {
    throw new DealerError('save.newer', 'This save is from a newer version of the game.');
  }
  const refuse = (where: string): never => {
    throw new DealerError('save.damaged', `This save is damaged, ${where}.`);
  };
  const parts = new PartReader(save, refuse);
  parts.one('version', z.literal(SAVE_VERSION));
  parts.list('history', schemasOf(games).record);
  parts.list('receipts', storedSchemasOf(games).receipt);
  parts.one('player', storedSchemasOf(games).player);
  if (!isSoundPlayer(save.player, games)) refuse('at "player"');
  parts.map('rules', schemasOf(games).rules);
  const rules = Object.entries(save.rules);
  if (!rules.every(([hash, stored]) => hashOfRules(stored) === hash)) refuse('at "rules"');
  return canFinish(save.player, new Map(rules), games) ? save : refuse('at "player"');
}
