import { useEffect, useState } from 'react';

const KEY = 'ticket-booth';
const NEW_WALLET = { tickets: 3, inventory: {}, run: null };

/** The app's own tickets and inventory. `run` is the id of the run that has been paid for. */
export function useWallet() {
  const [wallet, setWallet] = useState(() => JSON.parse(localStorage.getItem(KEY)) ?? NEW_WALLET);
  useEffect(() => localStorage.setItem(KEY, JSON.stringify(wallet)), [wallet]);
  return [wallet, setWallet];
}

export function buyRun(wallet, id) {
  return wallet.run || wallet.tickets < 1
    ? wallet
    : { ...wallet, tickets: wallet.tickets - 1, run: id };
}

/** Pays a result once: afterwards its id is no longer the open run. */
export function settleRun(wallet, { id, haul, banked }) {
  if (wallet.run !== id) return wallet;
  const inventory = { ...wallet.inventory };
  for (const [item, amount] of Object.entries(banked ? haul : {})) {
    inventory[item] = (inventory[item] ?? 0) + amount;
  }
  return { ...wallet, inventory, run: null };
}
