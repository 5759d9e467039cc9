import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDictionary } from '../../../dictionaries/use-dictionary';
import { ButtonLink } from '../../../ui/button';
import { Alert, Loading } from '../../../ui/notices';

/** The villain makes all his moves at once, so one that is still owed is one he cannot make. */
export function Stranded({ dictionary }: { dictionary: string }): ReactNode {
  const { t } = useTranslation();
  const { data, refetch } = useDictionary(dictionary);
  const lookAgain = useEffectEvent(() => void refetch());
  useEffect(() => lookAgain(), []);

  if (data !== null) return <Loading>{t('hangman.villain.waiting')}</Loading>;
  return (
    <Alert text={t('dictionaries.obstacles.gone')}>
      {t('hangman.villain.stranded')}{' '}
      <ButtonLink look="quiet" to="/villain">
        {t('hangman.villain.anew')}
      </ButtonLink>
    </Alert>
  );
}
