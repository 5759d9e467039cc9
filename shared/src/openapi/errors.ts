import { limits } from '../limits';
import { problemStatuses, type ProblemCode } from '../problems';
import type { Answer, Operation } from './format';
import { pascalCase } from './pascal-case';
import type { Errors, Route } from './route';
import { referenceTo } from './schemas';

type Reason = [ProblemCode, string];

const common = {
  'invalid-request': 'Some input is at fault, and `detail` names it.',
  unauthenticated: 'The token is missing where one is needed, is not valid, or has ended.',
  'too-large': `The body is larger than ${limits.bodyBytes / 1024} KB.`,
  'rate-limited': 'Too many requests.',
  'internal-error': 'Something went wrong on the server.',
  'service-unavailable': 'A part of the server is down. It is worth a retry.',
} satisfies Errors;

const retryAfter: Answer['headers'] = {
  'Retry-After': { description: 'The seconds to wait.', schema: { type: 'integer' } },
};

const reasonsIn = (errors: Errors): Reason[] => Object.entries(errors) as Reason[];

/** Several reasons with one status share an answer. */
const answerFor = (reasons: Reason[]): Answer => ({
  description: reasons.map(([code, when]) => `\`${code}\`: ${when}`).join('\n\n'),
  ...(reasons.some(([code]) => code === 'rate-limited') && { headers: retryAfter }),
  content: {
    'application/problem+json': {
      schema: {
        allOf: [
          { $ref: referenceTo('Problem') },
          { type: 'object', properties: { code: { enum: reasons.map(([code]) => code) } } },
        ],
      },
    },
  },
});

export const commonErrorAnswers: Record<string, Answer> = Object.fromEntries(
  reasonsIn(common).map((reason) => [pascalCase(reason[0]), answerFor([reason])]),
);

function errorsOf({ call, query, body, file, token, errors }: Route): Errors {
  const { 'invalid-request': invalid, unauthenticated, 'too-large': tooLarge, ...always } = common;
  return {
    ...((call.includes('{') || Boolean(query ?? body)) && { 'invalid-request': invalid }),
    ...(token && { unauthenticated }),
    ...(token === 'account' && { forbidden: "The token is a guest's." }),
    ...(body && { 'too-large': tooLarge }),
    ...(file && { 'too-large': `The file is larger than ${file.maxBytes / 2 ** 20} MB.` }),
    ...always,
    ...errors,
  };
}

export function errorAnswers(route: Route): Operation['responses'] {
  const reasons = reasonsIn(errorsOf(route));
  return Object.fromEntries(
    reasons.map(([code, when]) => {
      const status = problemStatuses[code];
      const alike = reasons.filter(([other]) => problemStatuses[other] === status);
      const isCommon = alike.length === 1 && when === (common as Errors)[code];
      const shared = { $ref: `#/components/responses/${pascalCase(code)}` };
      return [status, isCommon ? shared : answerFor(alike)];
    }),
  );
}
