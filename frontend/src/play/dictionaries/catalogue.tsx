import { bundledIds } from '@reverse-hangman/shared/word-lists';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import { ShowMore } from '../../ui/cards';
import { Loaded } from '../../ui/notices';
import { Written } from '../letters/marked-letter';
import styles from './catalogue.module.css';
import { useOpenedLists, type Choice } from './choice';
import { dictionaryName, isBundled, languageName, languageOfBundled, ownName } from './names';
import { obstacleTo, type Plan } from './obstacles';
import { useOpenDictionaries, useUploads } from './use-dictionary';

interface CatalogueProps {
  value: string;
  plan: Plan;
  onPick: (choice: Choice) => void;
}

interface EntryProps extends CatalogueProps {
  choice: Choice;
  /** What the server says of it, once that is known. */
  facts?: Dictionary;
}

function Entry({ choice, facts, value, plan, onPick }: EntryProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { id, language } = choice;
  const name = dictionaryName(t, i18n.language, id, choice.name);
  const obstacle = facts && obstacleTo(facts, plan);
  const note = obstacle && t(`dictionaries.obstacles.${obstacle}`);
  const particulars = [
    languageName(language, i18n.language),
    ...(facts ? [t('dictionaries.words', { count: facts.wordCount })] : []),
  ];

  return (
    <li data-noted={Boolean(note)}>
      <button
        type="button"
        aria-current={id === value}
        aria-disabled={Boolean(obstacle)}
        onClick={() => !obstacle && onPick(choice)}
      >
        <b>{name}</b>{' '}
        <small>
          {isBundled(id)
            ? id === language &&
              ownName(language) !== name && (
                <Written language={language}>{ownName(language)}</Written>
              )
            : particulars.join(' · ')}
        </small>{' '}
        {note && <em>{note}</em>}
      </button>
    </li>
  );
}

/** The languages are there at once, and the lists as soon as the server has named them. */
export default function Catalogue(props: CatalogueProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [open, uploads, opened] = [useOpenDictionaries(), useUploads(), useOpenedLists()];
  const nameOf = (id: string): string => dictionaryName(t, i18n.language, id);
  const factsOf = (id: string): Dictionary | undefined => open.data?.find((one) => one.id === id);
  const bundled = bundledIds.toSorted((one, other) =>
    nameOf(one).localeCompare(nameOf(other), i18n.language),
  );
  const hosts = open.data?.filter(({ id }) => !isBundled(id)) ?? [];
  const others = opened.filter(({ id }) => !uploads.data?.some((one) => one.id === id));
  const entries = (lists: Dictionary[]): ReactNode =>
    lists.map((list) => <Entry key={list.id} {...props} choice={list} facts={list} />);

  return (
    <div className={styles.catalogue}>
      <ul aria-label={t('dictionaries.languages')}>
        {bundled.map((id) => (
          <Entry
            key={id}
            {...props}
            choice={{ id, language: languageOfBundled(id) }}
            facts={factsOf(id)}
          />
        ))}
      </ul>
      <small>{t('dictionaries.alwaysEnglish')}</small>
      {hosts.length > 0 && (
        <>
          <h3>{t('dictionaries.hosts')}</h3>
          <ul className={styles.lists}>{entries(hosts)}</ul>
          <ShowMore list={open} />
        </>
      )}
      <h3>{t('lists.yours')}</h3>
      <Loaded query={open.data ? uploads : open}>
        {(lists) =>
          lists.length + others.length > 0 && (
            <ul className={styles.lists}>
              {entries(lists)}
              {others.map((choice) => (
                <Entry key={choice.id} {...props} choice={choice} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <p>
        <ButtonLink to="/lists">{t('dictionaries.make')}</ButtonLink> {t('dictionaries.makeNote')}
      </p>
    </div>
  );
}
