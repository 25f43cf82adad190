import type { GameName } from '../games.ts';
import type { View } from '../protocol/view.ts';
import type { House } from './context.ts';
import { liveGrantsOf } from './grants.ts';
import type { Player } from './player.ts';
import { commitmentsOf } from './seeds.ts';
import { canRefill } from './wallet.ts';

/** What a player may see. It names what to show, and never deletes secrets from a copy. */
export function viewOf(player: Player, house: House): View {
  const view: View = {
    revision: player.revision,
    rulesHash: house.rulesHash,
    balances: player.balances,
    canRefill: canRefill(player, house),
    grants: liveGrantsOf(player, house).map(({ rulesHash, ...grant }) =>
      (rulesHash ?? house.rulesHash) === house.rulesHash ? grant : { ...grant, rulesHash },
    ),
    records: player.records,
    fairness: commitmentsOf(player.seeds),
  };
  let name: GameName;
  for (name in house.games) {
    const own = house.games[name].view(player, house);
    if (own) (view[name] as typeof own) = own;
  }
  return view;
}
