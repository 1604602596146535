import type { ErrorCode } from './types.ts';

/** A way to settle a refusal: the page shows it as a button, and asks again with its options. */
export interface Offer {
  label: string;
  options: Record<string, string>;
}

export interface Refusal {
  error: string;
  code: ErrorCode;
  offers?: Offer[];
}

/** The message names the cause, and `code` its kind. */
export class OxoError extends Error {
  override readonly name = 'OxoError';
  readonly code: ErrorCode;
  /** @internal */
  readonly offers: Offer[];

  constructor(code: ErrorCode, message: string, offers: Offer[] = []) {
    super(message);
    this.code = code;
    this.offers = offers;
  }
}
