import { useState, type ReactNode } from 'react';
import { choose, useChoice, type Choice } from './choice';
import { ObstacleNotice } from './obstacle-notice';
import { useObstacle, type Plan } from './obstacles';

interface WordsCheck {
  /** Calls `start` with the dictionary's id, unless that is known to be of no use. */
  begin: (start: (dictionary: string) => void) => void;
  /** Why it was of no use, once it has been tried. */
  notice: ReactNode;
}

/** `words` take the place of the remembered dictionary. */
export function useWordsCheck(plan: Plan, words?: Choice): WordsCheck {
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
