// What is asked of a site before and after an upgrade.
import { visitor } from '../testing/players';

const kinds = ['reverse-hangman', 'hangman', 'ghost', 'hashi'];
const lists = ['words', 'first-letters', 'letters', 'outcomes', 'summary'];
const ranges = [
  'from=2026-03-03&to=2026-03-05',
  'from=2026-03-02T12:00:01Z&to=2026-03-06T11:00:00Z',
];

/** Each is who asks, and the path. */
export function questionsFor({ people, deletedId, games, playing, busyRoom, lobby, list }) {
  const { ada, zoe, cy } = people;
  const ofAnybody = [
    '/history',
    '/history?kind=ghost',
    `/history?player=${ada.id}`,
    `/history?player=${deletedId}`,
    ...ranges.map((range) => `/history?${range}`),
    ...games.map((id) => `/history/${id}`),
    ...kinds.flatMap((kind) => lists.map((name) => `/stats/${name}?kind=${kind}`)),
    ...[...ranges, 'dictionary=de', `dictionary=${list}`].flatMap((filter) =>
      lists.map((name) => `/stats/${name}?${filter}`),
    ),
    '/stats/words?sort=hardest&minCount=2',
    '/stats/times',
    `/stats/record?player=${deletedId}`,
    ...Object.values(people).flatMap(({ id }) => [`/stats/record?player=${id}`, `/players/${id}`]),
    ...[ada, zoe].map(({ id }) => `/players/${id}/ratings/reverse-hangman`),
    `/players/${deletedId}`,
    '/leaderboards/reverse-hangman',
    '/leaderboards/hashi',
    '/history/export?rows=rounds',
    '/rooms',
    ...playing.slice(0, 2).map(({ id }) => `/games/${id}`),
    `/games/${games[0]}`,
    '/dictionaries/trees',
    `/dictionaries/${list}/words`,
  ];
  const ofEach = ({ id }) => [
    `/history?player=${id}`,
    ...lists.map((name) => `/stats/${name}?player=${id}`),
    ...kinds.map((kind) => `/stats/record?player=${id}&kind=${kind}`),
    `/stats/record?player=${id}&${ranges[0]}`,
    `/stats/times?player=${id}`,
    '/daily',
    '/games',
  ];
  const ofAda = [
    '/history',
    '/accounts/me/data',
    '/dictionaries?mine=true',
    ...['games', 'rounds'].flatMap((rows) =>
      ['csv', 'ndjson'].map((format) => `/history/export?rows=${rows}&format=${format}`),
    ),
  ];
  return [
    ...ofAnybody.map((path) => ['anybody', path]),
    ...Object.entries(people).flatMap(([name, one]) => ofEach(one).map((path) => [name, path])),
    ...ofAda.map((path) => ['ada', path]),
    ['cy', `/history/export?rows=rounds&player=${cy.id}`],
    ...playing.flatMap(({ id, players }) => players.map((name) => [name, `/games/${id}`])),
    ['dee', `/rooms/${busyRoom}`],
    ['zoe', `/rooms/${lobby}`],
  ];
}

const cellsOf = (line) =>
  [...line.matchAll(/(?:^|,)("(?:[^"]|"")*"|[^,]*)/g)].map(([, cell]) => cell);

function contentOf({ type, text }) {
  const lines = text.split(/\r?\n/).filter(Boolean);
  if (type.endsWith('ndjson')) return lines.map((line) => JSON.parse(line));
  if (type.endsWith('json')) return JSON.parse(text);
  if (type !== 'text/csv') return text;
  const [names, ...rows] = lines.map(cellsOf);
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]])));
}

/** Of a refusal, only its status and its code. */
export async function answerTo(url, { people }, [asker, path]) {
  const response = await visitor(url, people[asker]?.token).get(path).buffer(true);
  const content = contentOf(response);
  return response.ok ? content : { status: response.status, code: content.code };
}
