import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChoice } from './dictionaries/choice';
import type { Plan } from './dictionaries/obstacles';
import { DictionaryPicker } from './dictionaries/picker';
import { ButtonLink } from '../ui/button';
import styles from '../ui/entrance.module.css';

/** The line of a start page that says which words are played with. */
export function WordsRow(plan: Plan): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.words}>
      <DictionaryPicker value={useChoice().id} plan={plan} />
      <ButtonLink look="quiet" to="/lists">
        {t('home.lists')}
      </ButtonLink>
    </div>
  );
}
