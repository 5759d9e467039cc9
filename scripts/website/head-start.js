import { textsIn } from './bundle.js';
import { plainScript } from './plain-script.js';

/**
 * The script with which a challenge's page opens a newcomer's board.
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {import('vite').Rolldown.EmittedAsset}
 */
export function headStart(bundle) {
  const names = [...textsIn(bundle)].map(([language, { source }]) => [
    language,
    JSON.parse(Buffer.from(source).toString()).seats.guest,
  ]);
  const source = plainScript(['src/features/challenges/head-start.ts'], {
    GUEST_NAMES: Object.fromEntries(names),
  });
  return { type: 'asset', name: 'head-start.js', source };
}
