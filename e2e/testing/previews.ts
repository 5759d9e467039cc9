import supertest from 'supertest';
import { guest } from './players';

/** What a chat service reads from a link: the raw HTML's Open Graph tags. */
export async function previewOf(url, path, headers = {}) {
  const { text } = await supertest(url).get(path).set(headers).expect(200);
  const tags = [...text.matchAll(/<meta property="og:(\w+)" content="([^"]*)"/g)];
  return { html: text, ...Object.fromEntries(tags.map(([, name, value]) => [name, value])) };
}

const links = [
  ['/', 'Reverse Hangman', 'home'],
  ['/no/such/page', 'Reverse Hangman', 'home'],
  ['/rooms/ABCDEF', 'You are invited to play', 'room'],
  ['/rooms/abc%20def', 'You are invited to play', 'room'],
  ['/t/ABCDEFGHJK', 'You are invited to a tournament', 'tournament'],
  ['/games/some-id', 'A game is on the board', 'home'],
  ['/games/some-id/replay', 'Watch the replay', 'replay'],
  ['/c/ABCD-EFGH-JKLM', 'You have been challenged', 'home'],
  ['/c/no%20code', 'You have been challenged', 'home'],
  ['/i/some-id', 'You are invited to a game', 'room'],
  ['/daily', 'The daily word and board', 'daily'],
  ['/hashi/board/3x3:2a2c1a1', 'Can you solve this Hashi board?', 'hashi'],
  ['/ghost/rules', 'Ghost', 'ghost'],
];

/** `serve` and nginx must agree. `publicUrl` is the site's PUBLIC_URL, if it has one. */
export async function expectPreviews(url, publicUrl) {
  const site = publicUrl ?? url;
  for (const [path, title, picture] of links) {
    const preview = await previewOf(url, `${path}?from=chat`);
    expect(preview).toMatchObject({ title, url: site + path, description: expect.any(String) });
    expect(preview.html).not.toMatch(/<!--#|"status":|<center>/);
    expect(preview.image).toMatch(`${site}/assets/${picture}-`);
    const { body } = await supertest(url).get(preview.image.slice(site.length)).expect(200);
    expect([body.readUInt32BE(16), body.readUInt32BE(20)]).toEqual([1200, 630]);
  }

  const odd = await previewOf(url, "/rooms/'odd'&$1", { Host: 'a"odd<b>' });
  expect(odd.html).not.toMatch(/odd|__[A-Z]+__/);
  expect(odd.url).toBe(publicUrl ? `${publicUrl}/` : new URL(`${url}/`).pathname);
}

/** Gives the codes that it has used. */
export async function expectChallengePreviews(url) {
  const maker = await guest(url, '<i>"$&__SITE__');
  const name = '&#60;i&#62;&#34;$&#38;__SITE__';
  const codes = [];
  async function previewFor(request) {
    const { body } = await maker.post('/challenges', { kind: 'hangman', ...request }).expect(201);
    codes.push(body.code);
    const preview = await previewOf(url, `/c/${body.code}?from=chat`);
    expect(preview.html).not.toMatch(
      /zebra|quartz|stripes|<i>|<!--#|You have been challenged<|<title>[^]*<title>/,
    );
    expect(preview.html).toMatch(/<head>[^]*og:title[^]*<\/head>[^]*id="root"/);
    expect(preview.image).toMatch('/assets/home-');
    return preview;
  }

  const zebra = { word: 'zebra', clue: 'It has stripes.' };
  expect(await previewFor({ words: [zebra], title: 'A zebra' })).toMatchObject({
    title: `${name} has sent you a word`,
    description: expect.stringMatching(/^_ _ _ _ _ · Play/),
  });
  const title = '<!--# echo var="id" --> Week 3';
  expect(await previewFor({ words: [zebra, { word: 'quartz' }], title })).toMatchObject({
    title: '&#60;!--# echo var=&#34;id&#34; --&#62; Week 3',
    description: expect.stringContaining(`2 words from ${name}.`),
  });
  return codes;
}

/** Every sign that means something to HTML, JSON, nginx, sed or a shell. */
export const oddSiteName = `Zoë's "$id" <&> \\n|@BASE@ __SITE__ 学校;%s`;

export async function expectOddSiteName(url) {
  const plain = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const maker = await guest(url, 'Ada');
  const { body } = await maker.post('/challenges', { kind: 'hangman', words: [{ word: 'zebra' }] });
  for (const [path, lead] of [
    ['/', ''],
    ['/daily', 'The daily word and board · '],
    ['/c/ABCD-EFGH-JKLM', 'You have been challenged · '],
    [`/c/${body.code}`, 'Ada has sent you a word · '],
  ]) {
    const { html, site_name: name } = await previewOf(url, path);
    expect(plain(/<title>([^<]*)<\/title>/.exec(html)[1])).toBe(lead + oddSiteName);
    expect(plain(name)).toBe(oddSiteName);
    expect(html).not.toMatch('__NAME__');
  }
  const manifest = await supertest(url).get('/manifest.json').expect('Cache-Control', 'no-cache');
  expect(manifest.body).toMatchObject({ name: oddSiteName, short_name: oddSiteName });
}
