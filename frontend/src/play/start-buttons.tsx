import type { NewGameInput } from '@reverse-hangman/shared/contracts/game';
import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { Alert, Problem } from '../ui/notices';
import { choose, useChoice, type Choice } from './dictionaries/choice';
import { useClueSettings } from './dictionaries/clues';
import { isBundled, languageName } from './dictionaries/names';
import { useObstacle, type Obstacle, type Plan } from './dictionaries/obstacles';
import { DictionaryPicker } from './dictionaries/picker';
import { EntryProblem } from './open-games';
import { useOpenRoom, useStartGame } from './use-start-game';

/** The line of a start page that says which words are played with. */
export function WordsRow(plan: Plan): ReactNode {
  return <DictionaryPicker value={useChoice().id} plan={plan} />;
}

interface ObstacleNoticeProps {
  id: string;
  obstacle: Obstacle;
}

/** Why a dictionary will not do. If it is the remembered one, a click puts another in its place. */
function ObstacleNotice({ id, obstacle }: ObstacleNoticeProps): ReactNode {
  const { t, i18n } = useTranslation();
  const choice = useChoice();
  const language = isBundled(id) ? 'en' : choice.language;
  return (
    <Alert text={t(`dictionaries.obstacles.${obstacle}`)}>
      {choice.id === id && (
        <Button look="quiet" onClick={() => choose({ id: language, language })}>
          {t('dictionaries.instead', { language: languageName(language, i18n.language) })}
        </Button>
      )}
    </Alert>
  );
}

interface WordsCheck {
  /** Calls `start` with the dictionary's id, unless that is known to be of no use. */
  begin: (start: (dictionary: string) => void) => void;
  /** Why it was of no use, once it has been tried. */
  notice: ReactNode;
}

/** `words` take the place of the remembered dictionary. */
function useWordsCheck(plan: Plan, words?: Choice): WordsCheck {
  const remembered = useChoice();
  const choice = words ?? remembered;
  const obstacle = useObstacle(choice.id, plan);
  const [tried, setTried] = useState<string>();

  return {
    begin(start) {
      setTried(choice.id);
      if (obstacle) return;
      if (words) choose(words);
      start(choice.id);
    },
    notice:
      obstacle && tried === choice.id ? <ObstacleNotice id={tried} obstacle={obstacle} /> : null,
  };
}

interface InviteButtonProps extends Pick<NewGameInput, 'settings'> {
  look?: ComponentProps<typeof Button>['look'];
  kind: WordGame;
  /** In place of the remembered dictionary. */
  words?: Choice;
  children: ReactNode;
}

type StartButtonProps = InviteButtonProps &
  Pick<NewGameInput, 'opponent' | 'level' | 'seat' | 'players'>;

/** One click, and a word game is on. */
export function StartButton({ words, look, children, ...game }: StartButtonProps): ReactNode {
  const { kind, opponent, settings } = game;
  const { start, starting, problem } = useStartGame();
  const { begin, notice } = useWordsCheck({ kind, withComputer: opponent !== 'local' }, words);
  const cluesFor = useClueSettings(kind);
  const play = (dictionary: string): void =>
    start({ ...game, settings: { ...settings, ...cluesFor(dictionary), dictionary } });
  return (
    <>
      <Button look={look} busy={starting} onClick={() => begin(play)}>
        {children}
      </Button>
      {notice ?? (problem && <Problem code={problem} />)}
    </>
  );
}

/** One click, and there is a private room for a word game, with a link to send. */
export function InviteButton({
  kind,
  settings,
  words,
  look,
  children,
}: InviteButtonProps): ReactNode {
  const { start, starting, problem } = useOpenRoom();
  const { begin, notice } = useWordsCheck({ kind, withComputer: false }, words);
  const cluesFor = useClueSettings(kind);
  const invite = (dictionary: string): void =>
    start({ kind, settings: { ...settings, ...cluesFor(dictionary), dictionary } });
  return (
    <>
      <Button look={look} busy={starting} onClick={() => begin(invite)}>
        {children}
      </Button>
      {notice ?? (problem && <EntryProblem code={problem} />)}
    </>
  );
}
