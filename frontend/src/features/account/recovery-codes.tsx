import type { WaysIn } from '@reverse-hangman/shared/contracts/ways-in';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Button, ButtonRow } from '../../ui/button';
import { saveFile, useCopy } from '../../ui/copy';
import { Spoken } from '../../ui/notices';
import { Panel } from '../../ui/page';
import { PasswordDialog } from './password-dialog';
import styles from './recovery-codes.module.css';

interface ShownCodesProps {
  name: string;
  codes: string[];
  onDone: () => void;
}

/** The one time that the codes can be seen. */
function ShownCodes({ name, codes, onDone }: ShownCodesProps): ReactNode {
  const { t } = useTranslation();
  const text = codes.join('\n');
  const [standing, copy] = useCopy(text);
  const field = useRef<HTMLTextAreaElement>(null);
  const warning = useRef<HTMLParagraphElement>(null);
  // The dialog that had the focus has gone.
  useEffect(() => warning.current?.focus(), []);

  function save(): void {
    const heading = t('recovery.file', { name, site: document.baseURI });
    saveFile('recovery-codes.txt', new Blob([`${heading}\n\n${text}\n`], { type: 'text/plain' }));
  }

  return (
    <>
      <p ref={warning} tabIndex={-1} className={styles.note}>
        {t('recovery.once')}
      </p>
      <textarea
        ref={field}
        readOnly
        dir="ltr"
        rows={codes.length}
        aria-label={t('recovery.yours')}
        className={styles.codes}
        value={text}
      />
      <ButtonRow>
        <Button look="filled" onClick={save}>
          {t('recovery.save')}
        </Button>
        <Button onClick={() => copy(field.current)}>
          {t(standing === 'copied' ? 'copy.copied' : 'recovery.copy')}
        </Button>
      </ButtonRow>
      {/* The second half of a double click in the dialog may land here. */}
      <Button onClick={({ detail }) => detail < 2 && onDone()}>{t('recovery.done')}</Button>
      <Spoken role="status">{standing !== 'idle' && t(`copy.${standing}`)}</Spoken>
    </>
  );
}

interface RecoveryCodesProps {
  name: string;
  kept: WaysIn['recoveryCodes'];
}

export function RecoveryCodes({ name, kept }: RecoveryCodesProps): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const [asking, setAsking] = useState(false);
  const [codes, setCodes] = useState<string[]>();

  async function make(password: string): Promise<void> {
    const made = await call((api) =>
      api('POST /accounts/me/recovery-codes', { body: { password } }),
    );
    setAsking(false);
    setCodes(made.codes);
  }

  if (codes) {
    return (
      <Panel title={t('recovery.title')}>
        <ShownCodes name={name} codes={codes} onDone={() => setCodes(undefined)} />
      </Panel>
    );
  }
  return (
    <Panel title={t('recovery.title')}>
      {kept ? (
        <p>{t('recovery.left', { count: kept.left, when: new Date(kept.madeAt) })}</p>
      ) : (
        <p className={styles.note}>{t('recovery.none')}</p>
      )}
      <Button onClick={() => setAsking(true)}>
        {t(kept ? 'recovery.remake' : 'recovery.make')}
      </Button>
      {asking && (
        <PasswordDialog
          title={t('recovery.make')}
          text={t(kept ? 'recovery.replacing' : 'recovery.asking')}
          action={t('recovery.show')}
          act={make}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
