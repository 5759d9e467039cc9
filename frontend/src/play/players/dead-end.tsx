import type { ReactNode } from 'react';
import { ButtonRow } from '../../ui/button-row';
import { Mascot } from '../../ui/mascot';
import { Page } from '../../ui/page';
import { Narrow } from '../../ui/panel';
import styles from './dead-end.module.css';

interface DeadEndProps {
  title: string;
  /** It is read out too, since such a page may take another's place unasked. */
  text: string;
  mood?: 'sorry' | 'waiting';
  /** The ways on. */
  children: ReactNode;
}

/** A page that has nothing to show, and says why. */
export function DeadEnd({ title, text, mood = 'sorry', children }: DeadEndProps): ReactNode {
  return (
    <Page title={title}>
      <Narrow>
        <p role="alert" className={styles.text}>
          {text}
        </p>
        <Mascot mood={mood} />
      </Narrow>
      <ButtonRow>{children}</ButtonRow>
    </Page>
  );
}
