import { sameJson } from '../fair/rules-hash.ts';
import type { ByType } from '../games.ts';
import type { Action, OperatorAction } from '../protocol/actions.ts';
import { refuse } from '../protocol/refusals.ts';
import { accept, type Refusal, type Result } from '../rules/result.ts';
import type { Change, Context } from './context.ts';
import { closeGrant, findGrant, giveGrant, grantKey, grantStatusOf, requestOf } from './grants.ts';
import { currencyRefusalOf, playerStep, takeTurn } from './player-step.ts';
import type { Player } from './player.ts';
import { replaceSeeds } from './seeds.ts';
import type { Turn } from './turn.ts';
import { adjust, adjustmentKey } from './wallet.ts';

export type AnyAction = Action | OperatorAction;

const OPERATOR_HANDLERS: ByType<OperatorAction, [turn: Turn], Refusal | void> = {
  'operator.grant': ({ id, grant }, turn) => giveGrant(turn, id, grant),
  'operator.cancel': ({ id }, turn) => closeGrant(turn, id, { lapse: 'cancelled' }),
  'operator.adjust': ({ id, adjustment }, turn) => adjust(turn, id, adjustment),
  'operator.reseed': (_, turn) => replaceSeeds(turn),
};

/**
 * Decides one action, which must already fit its schema. It is pure: the same player, action and
 * context always give the same change, and the player passed in is never touched.
 */
export function step(player: Player, action: AnyAction, context: Context): Result<Change> {
  if (!isOperators(action)) return playerStep(player, action, context);
  return (
    currencyRefusalOf(player, context) ??
    repetition(player, action, context) ??
    takeTurn(player, context, (turn) => OPERATOR_HANDLERS[action.type](action as never, turn))
  );
}

function isOperators(action: AnyAction): action is OperatorAction {
  return action.type.startsWith('operator.');
}

/** The receipt that a dealer must look up, and pass in the context, before this action. */
export function receiptKeyOf(action: AnyAction): string | undefined {
  if (action.type === 'operator.grant' || action.type === 'operator.cancel')
    return grantKey(action.id);
  return action.type === 'operator.adjust' ? adjustmentKey(action.id) : undefined;
}

/** A host game's id is used once. Asking for the same again does nothing; for more, is refused. */
function repetition(
  player: Player,
  action: OperatorAction,
  context: Context,
): Result<Change> | undefined {
  if (action.type === 'operator.cancel') {
    const status = grantStatusOf(player, action.id, context.receipt, context)?.status;
    if (status === 'waiting') return undefined;
    if (status === 'cancelled' || status === 'expired') return unchanged(player);
    return refuse(status ? 'grant.started' : 'grant.unknown');
  }
  if (action.type !== 'operator.grant' && action.type !== 'operator.adjust') return undefined;
  const isGrant = action.type === 'operator.grant';
  const unfinished = isGrant ? findGrant(player, action.id) : undefined;
  const earlier = unfinished ? requestOf(unfinished) : context.receipt?.request;
  if (!earlier) return undefined;
  return sameJson(earlier, isGrant ? action.grant : action.adjustment)
    ? unchanged(player)
    : refuse('action.id-reused');
}

function unchanged(player: Player): Result<Change> {
  return accept({ player, events: [], entries: [], receipts: [], takes: [] });
}
