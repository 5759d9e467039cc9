import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import styles from './copy-button.module.css';
import { Icon } from './icon';
import { Spoken } from './spoken';
import { useCopy } from './use-copy';

/** Where a browser refuses to copy, the text appears in a field, selected. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [standing, copy] = useCopy(text);
  const byHand = standing === 'selected';

  return (
    <span className={styles.copy}>
      <Button look="quiet" onClick={() => copy(field.current)}>
        <Icon name={standing === 'copied' ? 'tick' : 'copy'} />
        {label}
      </Button>
      <Spoken role="status">{standing !== 'idle' && t(`copy.${standing}`)}</Spoken>
      <input
        ref={field}
        readOnly
        dir="ltr"
        className={byHand ? styles.shown : styles.hidden}
        tabIndex={byHand ? 0 : -1}
        aria-hidden={!byHand}
        aria-label={t('copy.field')}
        value={text}
      />
    </span>
  );
}
