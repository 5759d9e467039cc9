import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Spoken } from '../../ui/spoken';
import { useCopy } from '../../ui/use-copy';
import styles from './try-it.module.css';

export function CurlLine({ command }: { command: string }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [standing, copy] = useCopy(command);

  return (
    <div>
      <pre className={styles.code}>{command}</pre>
      <div className={styles.row}>
        <Button look="quiet" onClick={() => copy(field.current)}>
          {t('apiDocs.try.copy')}
        </Button>
        <small role="status">{standing !== 'idle' && t(`apiDocs.try.${standing}`)}</small>
        <Spoken>
          <input
            ref={field}
            readOnly
            tabIndex={-1}
            aria-label={t('apiDocs.try.curl')}
            value={command}
          />
        </Spoken>
      </div>
    </div>
  );
}
