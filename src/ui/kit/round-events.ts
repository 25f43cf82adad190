import type { GameEvent } from '../../protocol/events.ts';
import type { View } from '../../protocol/view.ts';
import type { Amounts } from '../../rules/types.ts';

interface OfRound {
  roundId: string;
  /** The id given to `play()`, if the round was awarded. */
  grant?: string;
}

/** The `detail` of `round-start`. Money is in minor units. */
export type RoundStart = OfRound & ({ game: 'pick'; denomination: number } | { game: 'wheel' });

/** The `detail` of `round-end`. Money is in minor units. */
export type RoundEnd = OfRound &
  (
    | { game: 'pick'; total: number; multiplier: number }
    | { game: 'wheel'; haul: Amounts; banked: boolean; zone: number }
  );

declare global {
  interface GlobalEventHandlersEventMap {
    'round-start': CustomEvent<RoundStart>;
    'round-end': CustomEvent<RoundEnd>;
  }
}

function ofRound({ roundId, grant }: OfRound): OfRound {
  return grant === undefined ? { roundId } : { roundId, grant };
}

export function roundStartOf(event: GameEvent, before: View): RoundStart | undefined {
  if (event.type === 'pick.started') {
    return { game: 'pick', ...ofRound(event), denomination: event.denomination };
  }
  const firstSpin = event.type === 'wheel.spun' && event.roundId !== before.wheel?.roundId;
  return firstSpin ? { game: 'wheel', ...ofRound(event) } : undefined;
}

export function roundEndOf(event: GameEvent): RoundEnd | undefined {
  if (event.type === 'pick.ended') {
    return { game: 'pick', ...ofRound(event), total: event.total, multiplier: event.multiplier };
  }
  if (event.type !== 'wheel.ended') return undefined;
  const { haul, banked, zone } = event;
  return { game: 'wheel', ...ofRound(event), haul, banked, zone };
}
