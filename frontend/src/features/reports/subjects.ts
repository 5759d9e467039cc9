// What can be reported on a page, found from its address through the routes that the page uses.
import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ThingRef } from '@reverse-hangman/shared/contracts/moderation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { NewReportInput } from '@reverse-hangman/shared/contracts/report';
import { limits } from '@reverse-hangman/shared/limits';
import { hiddenListId, isUploadId } from '@reverse-hangman/shared/word-lists';
import { dictionaryIn } from '../../play/dictionaries/names';

export interface Subject {
  report: NewReportInput;
  /** The name, title or word by which the player knows it. */
  text: string;
}

export interface Scene {
  subjects: Subject[];
  /** The one that is played there, unless that is somebody's own list. */
  dictionary?: string;
}

const names = (players: Player[], place?: ThingRef): Subject[] =>
  players.map(({ id, name }) => ({ text: name, report: { about: 'name', playerId: id, place } }));

const title = (text: string | null, place: ThingRef): Subject[] =>
  text ? [{ text, report: { about: 'title', place } }] : [];

const list = (id: string): Subject => ({ text: '', report: { about: 'list', id } });

function playedWith(settings: Record<string, unknown>, subjects: Subject[]): Scene {
  const dictionary = dictionaryIn(settings);
  if (dictionary === undefined || dictionary === hiddenListId) return { subjects };
  return isUploadId(dictionary)
    ? { subjects: [...subjects, list(dictionary)] }
    : { subjects, dictionary };
}

const query = { limit: limits.pageSize };

async function ofChallenge(api: Api, code: string): Promise<Subject[]> {
  const place = { type: 'challenge', id: code } as const;
  const challenge = await api('GET /challenges/:code', { code });
  return [
    ...(challenge.blanks ? [{ text: '', report: { about: 'clue', code } } as const] : []),
    ...title(challenge.title, place),
    ...names([challenge.maker], place),
  ];
}

function meanings(view: Game['view'], dictionary: string): Subject[] {
  const rounds = (view.rounds ?? []) as { word?: string; definition?: string | null }[];
  return rounds.flatMap(({ word, definition }) =>
    word && definition ? { text: word, report: { about: 'meaning', dictionary, word } } : [],
  );
}

const scenes: Partial<Record<string, (api: Api, id: string) => Promise<Scene>>> = {
  async games(api, id) {
    const game = await api('GET /games/:id', { id }).catch((error: unknown) => {
      if (codeOf(error) !== 'not-found') throw error;
      return api('GET /history/:id', { id });
    });
    const { subjects, dictionary } = playedWith(game.settings, [
      ...(game.challenge ? await ofChallenge(api, game.challenge.code) : []),
      ...names(game.seats.flatMap(({ players }) => players)),
    ]);
    return {
      dictionary,
      subjects: [...subjects, ...(dictionary ? meanings(game.view, dictionary) : [])],
    };
  },
  async rooms(api, code) {
    const { settings, players, challengeCode } = await api('GET /rooms/:code', { code });
    const party = challengeCode ? await ofChallenge(api, challengeCode) : [];
    return playedWith(settings, [...party, ...names(players, { type: 'room', id: code })]);
  },
  async c(api, code) {
    const { items } = await api('GET /challenges/:code/results', { code, query });
    const entrants = items.map(({ player }) => player);
    return { subjects: [...(await ofChallenge(api, code)), ...names(entrants)] };
  },
  async t(api, code) {
    const place = { type: 'tournament', id: code } as const;
    const tournament = await api('GET /tournaments/:code', { code });
    const { items } = await api('GET /tournaments/:code/results', { code, query });
    const players = [tournament.host, ...items.map(({ player }) => player)];
    return playedWith(tournament.settings, [
      ...title(tournament.title, place),
      ...names(players, place),
    ]);
  },
  async i(api, id) {
    const { from, settings } = await api('GET /invitations/:id', { id });
    return playedWith(settings, names([from], { type: 'invitation', id }));
  },
  players: async (api, id) => ({
    subjects: names([{ ...(await api('GET /players/:id', { id })), guest: false }]),
  }),
  lists: (_api, id) => Promise.resolve({ subjects: [list(id)] }),
};

export const keyOf = ({ report, text }: Subject): string =>
  report.about === 'name' ? report.playerId : `${report.about} ${text}`;

/** A page that is not there, or not the reader's to see, has nothing to report. */
export async function sceneAt(api: Api, pathname: string): Promise<Scene> {
  const [, page = '', id] = pathname.split('/');
  const find = id && Object.hasOwn(scenes, page) && scenes[page];
  if (!find) return { subjects: [] };
  const scene = await find(api, id).catch((error: unknown): Scene => {
    if (!['not-found', 'invalid-request', 'forbidden'].includes(codeOf(error))) throw error;
    return { subjects: [] };
  });
  return {
    ...scene,
    subjects: [...new Map(scene.subjects.map((one) => [keyOf(one), one])).values()],
  };
}
