import { Page } from '../ui/page';
import type { ReactNode } from 'react';
import { ButtonRow } from '../ui/button';
import styles from './rules.module.css';

interface RulesProps<Topic extends string> {
  title: string;
  intro: string;
  /** The ways to try the game. */
  links: ReactNode;
  /** In order, each with the picture that goes beside its text, or null. */
  topics: Record<Topic, ReactNode>;
  textsOf: (topic: NoInfer<Topic>) => { title: string; text: string };
}

/** The page of a game's rules. */
export function Rules<Topic extends string>({
  title,
  intro,
  links,
  topics,
  textsOf,
}: RulesProps<Topic>): ReactNode {
  return (
    <Page title={title} intro={intro}>
      <ButtonRow>{links}</ButtonRow>
      <div className={styles.rules}>
        {(Object.keys(topics) as Topic[]).map((topic) => (
          <section key={topic} className={styles.rule} data-illustrated={topics[topic] !== null}>
            <div>
              <h2>{textsOf(topic).title}</h2>
              <p>{textsOf(topic).text}</p>
            </div>
            {topics[topic]}
          </section>
        ))}
      </div>
    </Page>
  );
}
