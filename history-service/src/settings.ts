import { dataDirSetting, httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import { oidcSettings } from './oidc/settings';

function isMysqlUrl(text: string): boolean {
  try {
    const { protocol, hostname, pathname } = new URL(text);
    decodeURIComponent(text);
    return protocol === 'mysql:' && hostname !== '' && pathname.length > 1;
  } catch {
    return false;
  }
}

/** Other drivers ask for TLS in other words. Ignoring those would send the history in the clear. */
const hasKnownOptions = (url: string): boolean =>
  /^(\?ssl=(true|false))?$/.test(new URL(url).search);

export const historyServiceSettings = z.object({
  ...oidcSettings.shape,
  DATA_DIR: dataDirSetting,
  /** Without it, the download of an account's data names no word lists. */
  WORD_SERVICE_URL: httpUrlSetting().optional(),
  /** Without it, that download names no challenges. */
  GAME_SERVICE_URL: httpUrlSetting().optional(),
  DATABASE_URL: z
    .string()
    .refine(isMysqlUrl, {
      error: 'must look like mysql://user:password@host:3306/database, with signs %-escaped',
      abort: true,
    })
    .refine(hasKnownOptions, 'takes no option but ?ssl=true, which turns TLS on')
    .optional(),
});
export type Settings = z.infer<typeof historyServiceSettings>;
