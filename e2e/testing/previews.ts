import supertest from 'supertest';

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
  ['/games/some-id', 'A game is on the board', 'home'],
  ['/games/some-id/replay', 'Watch the replay', 'replay'],
  ['/daily', 'The daily challenge', 'daily'],
  ['/hashi/board/3x3:2a2c1a1', 'Can you solve this Hashi board?', 'hashi'],
  ['/ghost/rules', 'Ghost', 'ghost'],
];

/** `serve` and nginx must agree. `publicUrl` is the site's PUBLIC_URL, if it has one. */
export async function expectPreviews(url, publicUrl) {
  const site = publicUrl ?? url;
  for (const [path, title, picture] of links) {
    const preview = await previewOf(url, `${path}?from=chat`);
    expect(preview).toMatchObject({ title, url: site + path, description: expect.any(String) });
    expect(preview.image).toMatch(`${site}/assets/${picture}-`);
    const { body } = await supertest(url).get(preview.image.slice(site.length)).expect(200);
    expect([body.readUInt32BE(16), body.readUInt32BE(20)]).toEqual([1200, 630]);
  }

  const odd = await previewOf(url, "/rooms/'odd'&$1", { Host: 'a"odd<b>' });
  expect(odd.html).not.toMatch(/odd|__[A-Z]+__/);
  expect(odd.url).toBe(publicUrl ? `${publicUrl}/` : new URL(`${url}/`).pathname);
}
