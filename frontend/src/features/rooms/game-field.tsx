import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { kindsWithout } from '@reverse-hangman/shared/games/traits';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { useState, type ReactNode } from 'react';
import { useChoice } from '../../play/dictionaries/choice';
import { KindOptions } from '../../play/kind-options';
import { useRoomForms, type Terms } from '../../play/room-form';
import { dictionaryIn } from '../../play/settings';

export type ChosenGame = Pick<Terms, 'kind' | 'settings'>;

interface GameFieldProps {
  game: ChosenGame;
  /** Gets all the settings that the other game begins with. */
  onChange: (game: ChosenGame) => void;
}

/**
 * Chooses a room's game. Arrow keys choose each game on their way, so one that is left keeps its
 * settings for a return, and the dictionary is handed on even past a game without words.
 */
export function GameField({ game, onChange }: GameFieldProps): ReactNode {
  const formOf = useRoomForms();
  const usual = useChoice().id;
  const [left, setLeft] = useState<ChosenGame[]>([]);

  function choose(kind: GameKind): void {
    const latestFirst = [game, ...left.filter((one) => one.kind !== game.kind)];
    const [dictionary = usual] = latestFirst.flatMap(
      ({ settings }) => dictionaryIn(settings) ?? [],
    );
    const settings = latestFirst.find((one) => one.kind === kind)?.settings ?? formOf(kind).initial;
    // Another dictionary may lack the category.
    const hasOtherWords = settings?.category && dictionaryIn(settings) !== dictionary;
    setLeft(latestFirst);
    onChange({
      kind,
      settings: {
        ...settings,
        ...(isWordGame(kind) && { dictionary }),
        ...(hasOtherWords ? { category: null } : {}),
      },
    });
  }

  return (
    <KindOptions
      // The API makes rooms for games that are not on offer here.
      kinds={[
        ...new Set([...kindsWithout('tiebreakOnly'), ...left.map(({ kind }) => kind), game.kind]),
      ]}
      value={game.kind}
      onChange={choose}
    />
  );
}
