import type { ErrorCode } from './types.ts';

/** The message names the cause, and `code` its kind. */
export class OxoError extends Error {
  override readonly name = 'OxoError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
