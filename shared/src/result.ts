import { ProblemError, type ProblemCode, type Refusal } from './problems';

export type Result<Value> = { ok: true; value: Value } | { ok: false; refusal: Refusal };

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const refuse = (code: ProblemCode, detail: string): Result<never> => ({
  ok: false,
  refusal: { code, detail },
});

export function orThrow<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  const { code, detail, reason } = result.refusal;
  throw new ProblemError(code, detail, { reason });
}
