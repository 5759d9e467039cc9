import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Drawing } from '../../features/reverse-hangman/drawing/drawing';
import { freePicture } from '../../features/reverse-hangman/drawing/picture';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Page } from '../../ui/page';
import styles from './not-found-page.module.css';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('notFound.title')} intro={t('notFound.text')}>
      <div className={styles.drawing}>
        <Drawing {...freePicture('soaked')} seat={0} />
      </div>
      <ButtonRow>
        <ButtonLink look="filled" to="/">
          {t('site.home')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
