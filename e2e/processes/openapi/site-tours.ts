// Every answer about the site itself, the host's pages and the notice.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';

export async function hostPages(visit) {
  const ada = await visit.guest();
  writeFileSync(join(visit.dataDir, 'pages/privacy.de.md'), '# Datenschutz\n\nWenig.');
  await eventually(() => ada.get('/site/pages/privacy?language=de').expect(200));
  for (const path of ['', '/pages/nothing', `/pages/${'x'.repeat(65)}`])
    await ada.get(`/site${path}`);
}

export async function siteNotice(visit) {
  const [head, ada] = [await visit.admin(), await visit.guest()];
  for (const who of [head, ada]) {
    for (const minutes of [5, 0]) await who.send('put', '/admin/notice', { text: 'Soon', minutes });
    await who.get('/site');
    await who.send('delete', '/admin/notice');
  }
}
