import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { isBundled } from '../../dictionaries/bundled';
import { choose } from '../../dictionaries/choice';
import { useDictionary } from '../../dictionaries/use-dictionary';
import { InviteButton } from '../../features/reverse-hangman/start/invite-button';
import { StartButton } from '../../features/reverse-hangman/start/start-button';
import { SavedList } from '../../features/word-lists/saved-list';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';

function Gone(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('lists.gone.title')} intro={t('lists.gone.text')}>
      <ButtonRow>
        <ButtonLink look="filled" to="/lists">
          {t('dictionaries.make')}
        </ButtonLink>
        <ButtonLink look="quiet" to="/">
          {t('site.home')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}

const otherUses = [
  ['hangman', 'hangman'],
  ['villain', 'hangman'],
  ['ghost', 'ghost'],
] as const;

/** Each leads to a game's own page, with the list chosen. */
function OtherUses({ list }: { list: Dictionary }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonRow>
      {otherUses.map(
        ([page, kind]) =>
          list.suits[kind] > 0 && (
            <ButtonLink key={page} to={`/${page}`} data-seat={1} onClick={() => choose(list)}>
              {t(`home.others.${page}.name`)}
            </ButtonLink>
          ),
      )}
    </ButtonRow>
  );
}

export default function ListPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useDictionary(id);
  if (isBundled(id) || id === hiddenListId) return <Navigate to="/lists" replace />;

  return (
    <Loaded query={query}>
      {(list) =>
        list ? (
          <SavedList list={list}>
            {list.suits['reverse-hangman'] > 0 && (
              <>
                <StartButton opponent="computer" look="filled" words={list} />
                <InviteButton words={list} />
                <StartButton opponent="local" words={list} />
              </>
            )}
            <OtherUses list={list} />
          </SavedList>
        ) : (
          <Gone />
        )
      }
    </Loaded>
  );
}
