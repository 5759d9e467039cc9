import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDictionaryName } from '../../../play/dictionaries/use-dictionary';
import { categoryName } from '../board/category-name';
import { villainIn, type Hangman } from './game';
import styles from './header.module.css';

interface HeaderProps {
  game: Hangman;
  /** Goes at the far end. */
  children?: ReactNode;
}

export function Header({ game, children }: HeaderProps): ReactNode {
  const { t } = useTranslation();
  const dictionary = useDictionaryName(game.settings.dictionary);
  const level = villainIn(game);
  const { category } = game.view;

  return (
    <div className={styles.header}>
      <p>
        {level ? t(`villain.characters.${level}.name`) : t('kinds.hangman')}{' '}
        <small>{dictionary}</small>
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
