/** For one address, in a minute. */
export const RATE_LIMITS = { requests: 1200, guests: 30 } as const;
