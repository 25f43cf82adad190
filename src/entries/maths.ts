export { analyse, type AnalyseOptions, type Analysis } from '../maths/analyse.ts';
export type { SimulateOptions, Simulation } from '../maths/simulate/job.ts';
export { simulate } from '../maths/simulate/simulate.ts';
export { tune, type TuneOptions, type TuneResult } from '../maths/tune/tune.ts';
export { importTable, type ImportResult } from '../config/tables/import.ts';
