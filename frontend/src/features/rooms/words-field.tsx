import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useObstacle } from '../../play/dictionaries/obstacles';
import { DictionaryPicker } from '../../play/dictionaries/picker';
import { Alert } from '../../ui/notices';

interface WordsFieldProps {
  id: string;
  kind: WordGame;
  withComputer: boolean;
  onChange: (id: string) => void;
}

export function WordsField({ id, onChange, ...plan }: WordsFieldProps): ReactNode {
  const { t } = useTranslation();
  const obstacle = useObstacle(id, plan);
  return (
    <>
      <DictionaryPicker value={id} plan={plan} onChange={onChange} />
      {obstacle && (
        <Alert text={t(`dictionaries.obstacles.${obstacle}`)}>{t('dictionaries.pickOthers')}</Alert>
      )}
    </>
  );
}
