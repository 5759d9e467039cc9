import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Alert } from '../../ui/notices';
import { isBundled } from './bundled';
import { choose, useChoice } from './choice';
import { languageName } from './names';
import type { Obstacle } from './obstacles';

interface ObstacleNoticeProps {
  id: string;
  obstacle: Obstacle;
}

/** Why a dictionary will not do. If it is the remembered one, a click puts another in its place. */
export function ObstacleNotice({ id, obstacle }: ObstacleNoticeProps): ReactNode {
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
