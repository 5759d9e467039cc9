import type { ServerResponse } from 'node:http';
import { ProblemError } from '../problems';
import { problemBody } from './problem-responses';
import { requestIdOf } from './request-id';
import { errorCode } from './startup-error';
import { within } from '../within';

/** By name, what a process needs for its work. Each fails while that is not there. */
export type Checks = Record<string, () => Promise<unknown>>;

type Finding = { status: 'ok' } | { status: 'failed' | 'degraded'; cause: string };
export type Findings = Record<string, Finding>;

const patienceMs = 1000;

export const failed = (cause: string): Finding => ({ status: 'failed', cause });

/** Anybody may ask, and a driver's own message can name hosts and users. */
const causeOf = (error: unknown): string =>
  error instanceof ProblemError ? error.message : `It failed (${errorCode(error) ?? 'no code'}).`;

async function run(check: Checks[string]): Promise<Finding> {
  try {
    await check();
    return { status: 'ok' };
  } catch (error) {
    return failed(causeOf(error));
  }
}

/** Gives the function that runs all the checks. Those who ask meanwhile share that run. */
export function inspector(checks: Checks): () => Promise<Findings> {
  const silent = (): Finding => failed(`It did not answer within ${patienceMs / 1000} s.`);
  const inspect = async (): Promise<Findings> =>
    Object.fromEntries(
      await Promise.all(
        Object.entries(checks).map(
          async ([name, check]) => [name, await within(patienceMs, run(check), silent)] as const,
        ),
      ),
    );
  let running: Promise<Findings> | undefined;
  return () => (running ??= inspect().finally(() => (running = undefined)));
}

/** For what a process can go on without. */
export const lessened = (findings: Findings): Findings =>
  Object.fromEntries(
    Object.entries(findings).map(([name, finding]) => [
      name,
      finding.status === 'ok' ? finding : { ...finding, status: 'degraded' },
    ]),
  );

function answer(response: ServerResponse, status: number, type: string, body: object): void {
  response
    .writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' })
    .end(JSON.stringify(body));
}

export function answerHealth(response: ServerResponse): void {
  answer(response, 200, 'application/json', { status: 'ok' });
}

export function answerReadiness(response: ServerResponse, checks: Findings): void {
  const faults = Object.entries(checks).flatMap(([name, finding]) =>
    finding.status === 'failed' ? `${name}: ${finding.cause}` : [],
  );
  if (faults.length === 0) {
    const isWhole = Object.values(checks).every(({ status }) => status === 'ok');
    answer(response, 200, 'application/json', { status: isWhole ? 'ok' : 'degraded', checks });
    return;
  }
  const problem = problemBody('service-unavailable', faults.join(' '));
  answer(response, problem.status, 'application/problem+json', {
    ...problem,
    requestId: requestIdOf(response),
    checks,
  });
}
