import { useState, type ReactNode } from 'react';
import { choose, useChoice, type Choice } from '../../../dictionaries/choice';
import { ObstacleNotice } from '../../../dictionaries/obstacle-notice';
import { useObstacle } from '../../../dictionaries/obstacles';

interface WordsCheck {
  /** Calls `start` with the dictionary's id, unless that is known to be of no use. */
  begin: (start: (dictionary: string) => void) => void;
  /** Why it was of no use, once it has been tried. */
  notice: ReactNode;
}

export function useWordsCheck(words: Choice | undefined, withComputer: boolean): WordsCheck {
  const remembered = useChoice();
  const choice = words ?? remembered;
  const obstacle = useObstacle(choice.id, { kind: 'reverse-hangman', withComputer });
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
