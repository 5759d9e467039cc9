import { readFileSync } from 'node:fs';
import { gameServiceSettings } from '@reverse-hangman/game-service';
import { historyServiceSettings } from '@reverse-hangman/history-service';
import { serverSettings } from '@reverse-hangman/shared/node/settings';
import { wordServiceSettings } from '@reverse-hangman/word-service';
import { scheduleSettings } from '../../cli/src/backup/schedule/settings';

const page = readFileSync('docs/hosting.md', 'utf8');
const namesIn = (text) => new Set(text.match(/(?<=`)[A-Z_][A-Z_\d]*(?=`)/g));

test('the table of settings has each one that a service reads, and no other', () => {
  const table = /## Settings\n[^#]*?(\|[^]*?)\n\n/.exec(page)[1];
  const listed = [...namesIn(table.match(/^\|[^|]*/gm).join())];
  const read = [
    serverSettings,
    wordServiceSettings,
    gameServiceSettings,
    historyServiceSettings,
    scheduleSettings,
  ]
    .flatMap(({ shape }) => Object.keys(shape))
    .concat('AUTH_SECRET');
  expect(new Set(listed.map((name) => name.replace(/_FILE$/, '')))).toEqual(new Set(read));
});

test('it names the settings that compose passes on', () => {
  const passed = readFileSync('docker-compose.yml', 'utf8').match(/(?<=\$\{)\w+(?=:-)/g);
  expect(namesIn(/These are passed on.*/.exec(page)[0])).toEqual(new Set(passed));
});
