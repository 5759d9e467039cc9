import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { SavedList } from '../../features/word-lists/saved-list';
import { InviteButton, StartButton } from '../../games/reverse-hangman/start';
import { CluesToggle } from '../../play/dictionaries/clues';
import { isBundled } from '../../play/dictionaries/names';
import { useDictionary } from '../../play/dictionaries/use-dictionary';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/notices';
import { DeadEnd } from '../../ui/page';
import { OtherGames } from './other-games';

function Gone(): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('lists.gone.title')} text={t('lists.gone.text')}>
      <ButtonLink look="filled" to="/lists">
        {t('dictionaries.make')}
      </ButtonLink>
      <ButtonLink look="quiet" to="/">
        {t('site.home')}
      </ButtonLink>
    </DeadEnd>
  );
}

/** It proposes Hangman where the main game would leave words out. */
function pathToParty({ id, suits }: Dictionary): string {
  const kind = suits['reverse-hangman'] < suits.hangman ? 'hangman' : 'reverse-hangman';
  return `/party?kind=${kind}&dictionary=${id}`;
}

export default function ListPage(): ReactNode {
  const { t } = useTranslation();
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
                <h3>{t('kinds.reverse-hangman')}</h3>
                <StartButton opponent="computer" look="filled" words={list} />
                <InviteButton words={list} />
                <StartButton opponent="local" words={list} />
              </>
            )}
            {list.suits.hangman > 0 && <h3>{t('home.others.title')}</h3>}
            <OtherGames words={list} />
            {list.suits.hangman > 0 && (
              <ButtonLink to={pathToParty(list)}>{t('party.fromList')}</ButtonLink>
            )}
            <CluesToggle always />
          </SavedList>
        ) : (
          <Gone />
        )
      }
    </Loaded>
  );
}
