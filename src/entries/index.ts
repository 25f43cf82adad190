export { parseConfig } from '../config/parse.ts';
export { localDealer } from '../dealers/local/index.ts';
export { remoteDealer } from '../dealers/remote/index.ts';
export { fairRandom } from '../fair/stream.ts';
export { adBreakProvider } from '../ui/ads/ad-break.ts';
export { verifyHistory } from '../fair/verify.ts';

export type { ConfigProblem } from '../config/problems.ts';
export type { LocalDealerOptions } from '../dealers/local/index.ts';
export type { RemoteDealerOptions } from '../dealers/remote/index.ts';
export type { Verification } from '../fair/verify.ts';
export type { Action, Adjustment, GrantRequest } from '../protocol/actions.ts';
export type { AdProvider, Dealer, LocalDealer, Notice, Reply } from '../protocol/dealer.ts';
export type { GameEvent } from '../protocol/events.ts';
export type { GrantStatus, PickResult, WheelResult } from '../protocol/grants.ts';
export type { HistoryExport, HistoryPage, HistoryRecord } from '../protocol/history.ts';
export type { View } from '../protocol/view.ts';
export type { Rules } from '../rules/types.ts';
