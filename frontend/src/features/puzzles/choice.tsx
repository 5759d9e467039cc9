import type { PuzzleKind } from '@reverse-hangman/shared/contracts/puzzle';
import { hasPuzzles } from '@reverse-hangman/shared/games/puzzle-terms';
import { kindsWith } from '@reverse-hangman/shared/games/traits';
import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { remembered } from '../../platform/storage/use-stored';
import { useChoice } from '../../play/dictionaries/choice';
import { languageName } from '../../play/dictionaries/names';
import picker from '../../play/dictionaries/picker.module.css';
import { KindOptions } from '../../play/kind-options';
import { Button, ButtonRow } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Options } from '../../ui/options';

interface Choice {
  kind: PuzzleKind;
  dictionary: Language;
}

const kinds = kindsWith('puzzles');
const offered = languages.filter((id) => hasPuzzles({ id, language: id, origin: 'bundled' }));
const useChosen = remembered<Partial<Choice>>('puzzles', {});

/** What was last chosen here. At first, the main game in the language that the player plays in. */
export function usePuzzleChoice(): Choice {
  const [chosen] = useChosen();
  const wishes = [chosen.dictionary, useChoice().language, useTranslation().i18n.language];
  const [dictionary = 'en'] = wishes.flatMap((wish) => offered.filter((one) => one === wish));
  return { kind: kinds.find((kind) => kind === chosen.kind) ?? kinds[0], dictionary };
}

/** Names the game and the language, and opens the choice of others. */
export function ChoiceButton({ onChange }: { onChange?: () => void }): ReactNode {
  const { t, i18n } = useTranslation();
  const choice = usePuzzleChoice();
  const [, remember] = useChosen();
  const [draft, setDraft] = useState<Partial<Choice>>();
  const nameOf = (language: Language): string => languageName(language, i18n.language);

  function close(): void {
    if (draft?.kind ?? draft?.dictionary) {
      remember(draft);
      onChange?.();
    }
    setDraft(undefined);
  }

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={picker.picker}
        onClick={() => setDraft({})}
      >
        <b>
          {t(`kinds.${choice.kind}`)} · {nameOf(choice.dictionary)}
        </b>
        <Icon name="forth" />
      </button>
      <Dialog wide title={t('puzzles.choose')} open={draft !== undefined} onClose={close}>
        <KindOptions
          kinds={kinds}
          value={draft?.kind ?? choice.kind}
          onChange={(kind) => setDraft({ ...draft, kind })}
        />
        <Options
          legend={t('options.dictionary')}
          values={offered.toSorted((one, other) => nameOf(one).localeCompare(nameOf(other)))}
          value={draft?.dictionary ?? choice.dictionary}
          labelOf={nameOf}
          onChange={(dictionary) => setDraft({ ...draft, dictionary })}
        />
        <ButtonRow>
          <Button look="filled" onClick={close}>
            {t('puzzles.chosen')}
          </Button>
        </ButtonRow>
      </Dialog>
    </>
  );
}
