import type { ByType, GameName } from '../games.ts';
import type { Action, CommonAction } from '../protocol/actions.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Grant } from '../protocol/view.ts';
import { sameCurrency } from '../rules/currency.ts';
import { accept, type Refusal, type Result } from '../rules/result.ts';
import { rulesAt, type Change, type Context, type House } from './context.ts';
import { openRoundsOf, type AnyGame } from './game.ts';
import { closeExpiredGrants, findGrant } from './grants.ts';
import type { Player } from './player.ts';
import { rotateSeeds } from './seeds.ts';
import type { Supply } from './supplies.ts';
import { Turn } from './turn.ts';
import { refill } from './wallet.ts';

const COMMON_HANDLERS: ByType<CommonAction, [turn: Turn], Refusal | void> = {
  'fair.rotate': ({ clientSeed }, turn) => rotateSeeds(turn, clientSeed),
  refill: (_, turn) => refill(turn),
};

/** `step` for a player's own actions, which are all that a game's page needs at first. */
export function playerStep(player: Player, action: Action, context: Context): Result<Change> {
  const handlers: AnyGame['handlers'] = context.games[gameOf(action)]?.handlers ?? COMMON_HANDLERS;
  return (
    currencyRefusalOf(player, context) ??
    staleness(player, action, context) ??
    takeTurn(player, context, (turn) => handlers[action.type]!(action as never, turn))
  );
}

export function currencyRefusalOf(player: Player, context: Context): Refusal | undefined {
  const isSame = sameCurrency(player.currency, rulesAt(context).currency);
  return isSame ? undefined : refuse('store.currency-changed');
}

export function takeTurn(
  player: Player,
  context: Context,
  play: (turn: Turn) => Refusal | void,
): Result<Change> {
  const turn = new Turn(player, context);
  closeExpiredGrants(turn);
  return play(turn) ?? accept(turn.finish());
}

/** The start of the action's type, which for a common action is no game's name. */
export function gameOf({ type }: { type: string }): GameName {
  return type.slice(0, type.indexOf('.')) as GameName;
}

/** All that an action might take from, whatever it draws. A dealer must know them exactly. */
export function suppliesAtStake(
  player: Player,
  action: { type: string },
  house: Omit<House, 'supplies'>,
): Supply[] {
  const game = house.games[gameOf(action)];
  if (!game?.supplies) return [];
  return game.supplies(rulesAt(house, grantNamedBy(action, player)?.rulesHash), house.now);
}

function grantNamedBy(action: object, player: Player): Grant | undefined {
  return 'grant' in action ? findGrant(player, action.grant as string) : undefined;
}

function staleness(player: Player, action: Action, context: Context): Refusal | undefined {
  const { revision, rulesHash } = action;
  if (revision !== undefined && revision !== player.revision)
    return refuse('action.stale-revision');
  if (rulesHash === undefined) return undefined;
  const open = openRoundsOf(player, context.games).find(({ game }) => game === gameOf(action));
  if (rulesHash === (open?.pinned.rulesHash ?? context.rulesHash)) return undefined;
  // A grant plays under its own rules, whichever the player was last shown.
  return !open && grantNamedBy(action, player)?.rulesHash
    ? undefined
    : refuse('action.stale-rules');
}
