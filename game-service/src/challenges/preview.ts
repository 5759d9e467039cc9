// What a chat shows of a challenge's link. It is in English, as are the website's other previews.
import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { markedName } from '@reverse-hangman/shared/marked-name';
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

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** As HTML. A wrong code counts against the address, as it does in any other route. */
export async function previewOf(
  { find, presenter }: Pick<ChallengeCore, 'find' | 'presenter'>,
  code: string,
  address: string,
): Promise<string> {
  const { challenge } = await find(code, null, address);
  const { title, description } = wordingOf(await presenter.present(challenge, null));
  return [
    `<title>${escaped(title)} · Reverse Hangman</title>`,
    `<meta name="description" content="${escaped(description)}" />`,
    `<meta property="og:title" content="${escaped(title)}" />`,
    `<meta property="og:description" content="${escaped(description)}" />`,
  ].join('\n');
}
