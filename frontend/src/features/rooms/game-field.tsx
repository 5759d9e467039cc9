import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { kindsWithout } from '@reverse-hangman/shared/games/traits';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useChoice } from '../../dictionaries/choice';
import { KindOptions } from '../../play/kind-options';
import { useRoomForms, type Terms } from '../../play/room-form';
import { dictionaryIn } from '../../play/settings';

interface GameFieldProps {
  terms: Terms;
  /** Gets all the settings that the other game begins with. */
  onChange: (game: Pick<Terms, 'kind' | 'settings'>) => void;
}

/** Chooses a room's game. One word game hands its dictionary on to the next. */
export function GameField({ terms, onChange }: GameFieldProps): ReactNode {
  const formOf = useRoomForms();
  const usual = useChoice().id;
  const settingsFor = (kind: GameKind): Terms['settings'] => ({
    ...formOf(kind).initial,
    ...(isWordGame(kind) && { dictionary: dictionaryIn(terms.settings) ?? usual }),
  });

  return (
    <KindOptions
      // The API makes rooms for games that are not on offer here.
      kinds={[...new Set([...kindsWithout('tiebreakOnly'), terms.kind])]}
      value={terms.kind}
      onChange={(kind) => onChange({ kind, settings: settingsFor(kind) })}
    />
  );
}
