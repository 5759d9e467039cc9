import { chunksOf, emitAsset, neededAtOnce, neededLater, stylesOf, textsIn } from './bundle.js';
import { namedTexts } from './named-texts.js';
import { plainScript } from './plain-script.js';

/**
 * Makes the script with which a challenge's page opens a newcomer's board, and that board's texts.
 * @param {import('vite').Rolldown.PluginContext} build
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @returns {string} The script's address.
 */
export function emitHeadStart(build, bundle) {
  const chunks = chunksOf(bundle);
  const round = neededLater(chunks, ['/match-screen.tsx']);
  const page = neededLater(chunks, ['/challenge-page.tsx']).filter((one) => !round.includes(one));
  const shown = [...neededAtOnce(chunks), ...round, ...neededLater(chunks, ['/host/banner.tsx'])];
  const code = shown.map((chunk) => chunk.code).join('\n');

  /** @type {Record<string, string>} */
  const guestNames = {};
  /** @type {Record<string, string>} */
  const roundTexts = {};
  for (const [language, { source }] of textsIn(bundle)) {
    const texts = JSON.parse(Buffer.from(source).toString());
    const named = JSON.stringify(namedTexts(texts, code));
    guestNames[language] = texts.seats.guest;
    roundTexts[language] = emitAsset(build, `round-${language}.json`, named);
  }

  const script = plainScript(['src/features/challenges/head-start.ts'], {
    GUEST_NAMES: guestNames,
    ROUND_TEXTS: roundTexts,
    PAGE_FILES: [...page.map(({ fileName }) => fileName), ...stylesOf(page)],
  });
  return emitAsset(build, 'head-start.js', script);
}
