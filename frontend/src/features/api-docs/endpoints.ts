import type { Answer, ApiDocument, Operation } from '@reverse-hangman/shared/openapi/format';

export interface Endpoint extends Operation {
  /** In capitals. */
  method: string;
  path: string;
}

export const endpointsOf = ({ paths }: ApiDocument): Endpoint[] =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );

export function tokenNeed({ security }: Operation): 'none' | 'optional' | 'required' {
  if (security.length === 0) return 'none';
  return security.every(({ token }) => token) ? 'required' : 'optional';
}

export const nameIn = (reference: string): string => reference.replace(/.*\//, '');

export const answersOf = (
  { responses }: Operation,
  { components }: ApiDocument,
): (Answer & { status: number })[] =>
  Object.entries(responses).flatMap(([status, given]) => {
    const answer = '$ref' in given ? components.responses[nameIn(given.$ref)] : given;
    return answer ? [{ ...answer, status: Number(status) }] : [];
  });
