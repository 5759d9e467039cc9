// What a report is about, as the server finds it. So nobody can put words into another's mouth.
import type { Thing, ThingRef } from '@reverse-hangman/shared/contracts/moderation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { About, NewReport } from '@reverse-hangman/shared/contracts/report';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { guestNamesInternalApi } from '@reverse-hangman/shared/routes/reports';
import type { wordsInternalApi } from '@reverse-hangman/shared/routes/words';
import type { AdminParts } from '../admin/parts';
import { findThing, playerWith } from '../admin/things';
import { ruledOf } from '../admin/words';
import type { Evidence } from './complaints';

type Asked<Kind extends About> = NewReport & { about: Kind };

const nothing = (): ProblemError =>
  new ProblemError('not-found', 'There is no such name or text. It may have gone already.');

const guestNameOf = (player: Player | null): string | undefined =>
  player?.guest ? player.name : undefined;

async function namedPlayer(
  parts: AdminParts,
  { playerId: id, place }: Asked<'name'>,
): Promise<Player> {
  const known = await playerWith(parts, id);
  if (known && !known.guest) return known;
  const thing = place && (await findThing(parts, place));
  const met = [thing?.owner, ...(thing?.players ?? [])].find((player) => player?.id === id);
  if (met) return met;
  const { name } = await parts.games<typeof guestNamesInternalApi>()('GET /players/:id/name', {
    id,
  });
  if (name !== null) return { id, name, guest: true };
  if (known) return known;
  throw nothing();
}

async function inThing(
  parts: AdminParts,
  about: About,
  place: ThingRef,
  textOf: (thing: Thing) => string | null,
): Promise<Evidence> {
  const thing = await findThing(parts, place);
  const text = thing && textOf(thing);
  if (!thing || !text) throw nothing();
  return {
    about,
    text: Array.from(text).slice(0, limits.reportedTextLength).join(''),
    placeType: thing.type,
    placeId: thing.id,
    ownerId: thing.ownerId,
    guestName: guestNameOf(thing.owner),
  };
}

async function ofWord(parts: AdminParts, asked: Asked<'word' | 'meaning'>): Promise<Evidence> {
  const { about } = asked;
  const { dictionary, word } = await ruledOf(parts, { ...asked, ruling: 'allow' });
  const check = await parts.words<typeof wordsInternalApi>()('POST /words/check', {
    body: { dictionary, word, listOnly: about === 'word', revealed: true },
  });
  if (about === 'word' && check.exists)
    throw new ProblemError('wrong-phase', 'The dictionary has this word already.');
  const text = about === 'word' ? word : check.definition;
  if (!text) throw nothing();
  return { about, text, word, dictionary };
}

export async function evidenceFor(parts: AdminParts, asked: NewReport): Promise<Evidence> {
  switch (asked.about) {
    case 'name': {
      const player = await namedPlayer(parts, asked);
      return {
        about: 'name',
        text: player.name,
        ownerId: player.id,
        guestName: guestNameOf(player),
      };
    }
    case 'title':
      return inThing(parts, 'title', asked.place, ({ title }) => title);
    case 'clue':
      return inThing(parts, 'clue', { type: 'challenge', id: asked.code }, ({ clues }) =>
        clues.join('\n'),
      );
    case 'list': {
      const found = await inThing(
        parts,
        'list',
        { type: 'list', id: asked.id },
        ({ title }) => title,
      );
      return { ...found, dictionary: asked.id };
    }
    default:
      return ofWord(parts, asked);
  }
}
