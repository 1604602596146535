/** A message of the engine's, or any error, as a sentence for the page. */
export function sentence(error: unknown): string {
  const text = messageOf(error);
  // A cell keeps its small letter.
  return `${text.replace(/^[a-z](?=[a-z ])/, (first) => first.toUpperCase())}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function signed(score: number): string {
  return score === 0 ? '0' : `${score > 0 ? '+' : '−'}${Math.abs(score)}`;
}

/** An estimate is never written as a certainty. */
export const percent = (share: number) => `${Math.min(Math.max(Math.round(100 * share), 1), 99)}%`;
