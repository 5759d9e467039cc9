// What a chat shows of a challenge's link. It is in English, as are the website's other previews.
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { markedName } from '@reverse-hangman/shared/marked-name';
import { escapeHtml } from '@reverse-hangman/shared/node/html';
import type { ChallengeCore } from './challenges';

/** No more than this goes in, so neither a word nor a clue can come out. */
type Outline = Pick<
  Challenge,
  'language' | 'title' | 'maker' | 'wordCount' | 'status' | 'blanks' | 'entry' | 'party'
>;

function wordingOf(outline: Outline): { title: string; description: string } {
  const { language, title, maker, wordCount, status, blanks, entry, party } = outline;
  const name = markedName(maker);
  if (party) return { title: `${name}'s party`, description: 'See how everybody did.' };
  const thing = language === null ? 'puzzle' : 'word';
  const signUp = entry === 'anyone' ? ' It needs no sign-up.' : '';
  const task =
    status === 'open' ? `Play it whenever you like.${signUp}` : 'It has closed. See how it went.';
  if (wordCount > 1) {
    const things = `${wordCount} ${thing}s`;
    return title
      ? { title, description: `${things} from ${name}. ${task}` }
      : { title: `${name} has sent you ${things}`, description: task };
  }
  const pattern = blanks?.map((sign) => sign ?? '_').join(' ');
  return {
    title: `${name} has sent you a ${thing}`,
    description: pattern ? `${pattern} · ${task}` : task,
  };
}

/** As HTML. A wrong code counts against the address, as it does in any other route. */
export async function previewOf(
  { find, presenter }: Pick<ChallengeCore, 'find' | 'presenter'>,
  code: string,
  address: string,
  siteName: string,
): Promise<string> {
  const { challenge } = await find(code, null, address);
  const { title, description } = wordingOf(await presenter.present(challenge, null));
  return [
    `<title>${escapeHtml(title)} · ${escapeHtml(siteName)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}" />`,
    `<meta property="og:title" content="${escapeHtml(title)}" />`,
    `<meta property="og:description" content="${escapeHtml(description)}" />`,
  ].join('\n');
}
