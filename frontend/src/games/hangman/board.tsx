import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../play/board/marks';
import { Verdict } from '../../play/board/verdict';
import { GuessRow, Lives, Word } from '../../play/board/word';
import { captionOf } from '../../play/challenges/board';
import { useDictionaryName } from '../../play/dictionaries/use-dictionary';
import { useDrawing } from '../../play/drawing/choice';
import styles from './board.module.css';
import { PowerUpPicture } from './boxes';
import { categoryName, rootsForGuesser, villainIn, type Hangman, type HangmanView } from './game';
import { linesOf } from './lines';
import { WrongWords } from './solving';

/** Swaps the markers of Reverse Hangman: here a hit is the good news, and a miss the bad. */
export function Markers({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.markers}>
      <div>{children}</div>
    </div>
  );
}

interface BoardProps {
  view: HangmanView;
  /** The word to pencil into the blanks. */
  secret: string | undefined;
  /** A box that has just been opened: what it changed is lit up. */
  opening: BoxOpening | null;
}

export function Board({ view, secret, opening }: BoardProps): ReactNode {
  const { t } = useTranslation();
  const effect = opening?.effects.at(-1);
  const lifeChanged = effect === 'extra-life' || effect === 'life-lost';

  return (
    <>
      <Markers>
        <Word
          pattern={view.pattern}
          alphabet={alphabetOf(view.language)}
          secret={secret}
          article={view.article}
          clue={view.clue}
          lines={linesOf(view.pattern)}
          superBlank={view.superBlank}
          lit={opening?.revealed}
        />
      </Markers>
      <div className={styles.standing} data-many={view.maxLives > 9} data-effect={effect}>
        <Lives lives={view.lives} maxLives={view.maxLives} />
        {lifeChanged && <b aria-hidden>{effect === 'extra-life' ? '+1' : '−1'}</b>}
        {view.protected && (
          <p>
            <PowerUpPicture powerUp="shield" />
            {t('hangman.powerUps.shield.name')}
          </p>
        )}
      </div>
      <WrongWords view={view} />
    </>
  );
}

/** The used letters in their order, where a keyboard would only be in the way. */
export function Tried({ view }: { view: HangmanView }): ReactNode {
  const marks = marksOf(view);
  return (
    <Markers>
      <GuessRow
        marks={marks}
        language={view.language}
        className={styles.tried}
        data-many={marks.size > 12}
      />
    </Markers>
  );
}

interface GameHeaderProps {
  game: Hangman;
  /** Goes at the far end. */
  children?: ReactNode;
}

export function GameHeader({ game, children }: GameHeaderProps): ReactNode {
  const { t } = useTranslation();
  const dictionary = useDictionaryName(game.settings.dictionary);
  const level = villainIn(game);
  const { category } = game.view;
  const name = level ? t(`villain.characters.${level}.name`) : t('kinds.hangman');
  const { caption, detail } = game.challenge
    ? captionOf(t, game.kind, game.challenge)
    : { caption: name, detail: dictionary };

  return (
    <div className={styles.header}>
      <p>
        {caption} <small>{detail}</small>
      </p>
      {category && (
        <p className={styles.category}>
          <small>{t('hangman.category')}</small> {categoryName(t, category)}
        </p>
      )}
      <div>{children}</div>
    </div>
  );
}

function toneOf(game: Hangman): ComponentProps<typeof Verdict>['tone'] {
  const { view } = game;
  if (!rootsForGuesser(game)) {
    if (view.outcome !== 'hanged') return 'bad';
    return villainIn(game) ? 'glorious' : 'good';
  }
  if (view.outcome !== 'solved') return 'bad';
  return view.lives === view.maxLives ? 'glorious' : 'good';
}

export function Ending({ game }: { game: Hangman }): ReactNode {
  const { t } = useTranslation();
  const { outcome, word, written, clue, definition, credit, language } = game.view;
  const drawing = useDrawing(game.settings);
  if (word === null) return null;
  return (
    <Verdict
      stamp={
        outcome === 'hanged'
          ? t(drawing === 'balloon' ? 'hangman.splash' : 'hangman.outcomes.hanged')
          : t(outcome ? 'hangman.outcomes.solved' : 'outcomes.unfinished')
      }
      tone={toneOf(game)}
      word={word}
      written={written}
      clue={clue}
      definition={definition}
      credit={credit}
      language={language}
    />
  );
}
