import type { Answer, GameRecord, Question } from './protocol.ts';
import type { Asked } from './use_answer.ts';

export const ANALYSIS_SECONDS = 15;

export const analysisOf = (record: GameRecord) =>
  ({ ask: 'analyze', record, seconds: ANALYSIS_SECONDS }) as const;

export type Analysis = Asked<Answer<Question & { ask: 'analyze' }>>;
