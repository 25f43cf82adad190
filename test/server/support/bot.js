/** The next move in `game` of a player who leaves at every exit and never revives. */
export function nextAction({ pick, wheel, canRefill, revision, rulesHash }, game) {
  const seen = { revision, rulesHash };
  if (game === 'wheel') {
    const move = wheel.phase === 'bombed' ? 'giveUp' : wheel.canLeave ? 'leave' : 'spin';
    return { type: `wheel.${move}`, revision, rulesHash: wheel.rulesHash };
  }
  if (pick.phase === 'picking') {
    return { type: 'pick.open', chest: pick.opened.length, revision, rulesHash: pick.rulesHash };
  }
  return canRefill ? { type: 'refill', ...seen } : { type: 'pick.play', denomination: 25, ...seen };
}

export const endsRound = ({ events }) => events.some(({ type }) => type.endsWith('.ended'));
