// What the document tells of the refusals that only a closed site gives.
import { doorFaultFor, doorFaults, openAccess, type Access, type DoorFault } from '../access';
import type { Errors, Route } from '../routes/route';

const settings: Record<DoorFault, string> = {
  'guests-off': '`GUESTS=off`',
  'invited-only': '`GUESTS=invited`',
  'private-data': '`PUBLIC_DATA=off`',
};

const closings: Partial<Access>[] = [
  { guests: 'off' },
  { guests: 'invited' },
  { publicData: false },
];

/** Such as "`GUESTS=off` (`reason` is `guests-off`)", for each setting that refuses the caller. */
function settingsAgainst({ admits = 'accounts' }: Route, isGuest: boolean): string {
  const faults = closings.map((one) => doorFaultFor({ ...openAccess, ...one }, admits, isGuest));
  if (admits === 'visitors' && !isGuest)
    return '`PUBLIC_DATA=off` as well as `GUESTS=off` (`reason` is `guests-off`)';
  return doorFaults
    .filter((fault) => faults.includes(fault))
    .map((fault) => `${settings[fault]} (\`reason\` is \`${fault}\`)`)
    .join(' or ');
}

export function closedSiteErrors(route: Route): Errors {
  const { admits, token, own, closedErrors = {} } = route;
  if (admits === 'anybody' || token === 'account') return closedErrors;
  const exception = own ? ` Unless guests are off, one may still ask ${own.how}.` : '';
  return {
    ...(token !== 'required' && {
      unauthenticated: `There is no valid token, and the site has ${settingsAgainst(route, false)}.`,
    }),
    forbidden: `The token is a guest's, and the site has ${settingsAgainst(route, true)}.${exception}`,
  };
}
