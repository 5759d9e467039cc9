import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import styles from './try-it.module.css';

/** Says whether it worked. If not, the text is left selected. */
async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
    return document.execCommand('copy');
  }
}

export function CurlLine({ command }: { command: string }): ReactNode {
  const { t } = useTranslation();
  const line = useRef<HTMLPreElement>(null);
  const [last, setLast] = useState<{ command: string; copied: boolean }>();

  async function copy(): Promise<void> {
    if (line.current) setLast({ command, copied: await copyTextOf(line.current) });
  }

  return (
    <div>
      <pre ref={line} className={styles.code}>
        {command}
      </pre>
      <div className={styles.row}>
        <Button look="quiet" onClick={() => void copy()}>
          {t('apiDocs.try.copy')}
        </Button>
        <small role="status">
          {last?.command === command && t(`apiDocs.try.${last.copied ? 'copied' : 'selected'}`)}
        </small>
      </div>
    </div>
  );
}
