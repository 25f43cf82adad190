export type { SpinnerSlice } from '../ui/spinner/slices.ts';
export { BonusroundSpinner } from '../ui/spinner/spinner.ts';
