import { createContext, use, useEffect, type ReactNode } from 'react';
import { siteName } from '../platform/site-name';
import { ButtonRow } from './button';
import { Doodle } from './icon';
import styles from './page.module.css';

/** One topic of a page, under its heading. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className={styles.panel}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

/** One narrow column, for a page that asks one thing. */
export function Narrow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.narrow}>{children}</div>;
}

export function useTitle(page: string): void {
  useEffect(() => {
    document.title = `${page} · ${siteName()}`;
  }, [page]);
}

type Mood = 'waiting' | 'sorry' | 'proud';

/** The figure belongs to the main game. The app lends it to the pages of other features. */
export const MascotContext = createContext<Record<Mood, ReactNode> | null>(null);

export function Mascot({ mood }: { mood: Mood }): ReactNode {
  return <div className={styles.mascot}>{use(MascotContext)?.[mood]}</div>;
}

interface PageProps {
  title: string;
  intro?: string;
  children: ReactNode;
}

export function Page({ title, intro, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className={styles.page}>
      <div className={styles.head}>
        <h1>
          {title}
          <Doodle viewBox="0 0 100 8" preserveAspectRatio="none">
            <path d="M1 5Q35 0 99 3 55 3 22 7" vectorEffect="non-scaling-stroke" />
          </Doodle>
        </h1>
        {intro && <p>{intro}</p>}
      </div>
      {children}
    </div>
  );
}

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
