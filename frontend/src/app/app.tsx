import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { QueryClientProvider } from '@tanstack/react-query';
import type { i18n } from 'i18next';
import { lazy, useState, type FunctionComponent, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { BrowserRouter, Navigate, Route, Routes } from 'react-router';
import { DailyEntry } from '../features/daily/daily-entry';
import type { Connection } from '../platform/api/connection';
import { createQueryClient } from '../platform/api/queries';
import { ConnectionContext } from '../platform/api/use-connection';
import type { RoomForm } from '../play/room-form';
import { entrances, games, rulesPages } from './games';
import { GamePage } from './pages/game-page';
import { HomePage } from './pages/home-page';
import { NotFoundPage } from './pages/not-found-page';
import { NoticesProvider } from './shell/notices';
import { Shell } from './shell/shell';

const RulesFrame = lazy(() => import('./pages/rules-frame'));

/** The pages that the games bring with them. */
const gameRoutes = (
  <>
    {entrances.map(({ kind, name, page: Page }) => (
      <Route
        key={name}
        path={name}
        element={<Page daily={hasTrait(kind, 'daily') && <DailyEntry kind={kind} />} />}
      />
    ))}
    {games
      .flatMap(({ pages = {} }) => Object.entries(pages))
      .map(([path, Page]) => (
        <Route key={path} path={path} element={<Page />} />
      ))}
    <Route element={<RulesFrame />}>
      {rulesPages.map(({ path, page: Page }) => (
        <Route key={path} path={path} element={<Page />} />
      ))}
    </Route>
  </>
);

async function loadRoomForms(): Promise<Map<GameKind, RoomForm>> {
  const loading = games.flatMap(({ kind, roomForm }) =>
    roomForm ? roomForm().then((form) => [kind, form.default] as const) : [],
  );
  return new Map(await Promise.all(loading));
}

/** Like `lazy`, for a page that shows rooms of any game: their forms are fetched along with it. */
const lazyWithRoomForms = (
  load: () => Promise<{ default: FunctionComponent }>,
): FunctionComponent =>
  lazy(async () => {
    const [{ default: Page }, { RoomFormsContext }, forms] = await Promise.all([
      load(),
      import('../play/room-form'),
      loadRoomForms(),
    ]);
    return {
      default: () => (
        <RoomFormsContext value={forms}>
          <Page />
        </RoomFormsContext>
      ),
    };
  });

const MyGamesPage = lazy(() => import('../features/my-games/my-games-page'));
const MyRecordPage = lazy(() => import('../features/my-games/my-record-page'));
const StatisticsPage = lazy(() => import('../features/statistics/statistics-page'));
const ApiDocsPage = lazy(() => import('../features/api-docs/api-docs-page'));
const HostPage = lazy(() => import('../features/host/host-page'));
const DailyPage = lazy(() => import('../features/daily/daily-page'));
const PuzzlesPage = lazy(() => import('../features/puzzles/puzzles-page'));
const RushPage = lazy(() => import('../features/puzzles/rush-page'));
const MistakesPage = lazy(() => import('../features/puzzles/mistakes-page'));
const DailyArchivePage = lazy(() => import('../features/daily/archive-page'));
const PastDayPage = lazy(() => import('../features/daily/past-day-page'));
const ReviewPage = lazy(() => import('./pages/review-page'));
const ReplayPage = lazy(() => import('./pages/replay-page'));
const SendPage = lazy(() => import('../features/challenges/send-page'));
const ChallengePage = lazy(() => import('../features/challenges/challenge-page'));
const ChallengesPage = lazy(() => import('../features/challenges/challenges-page'));
const InvitePage = lazy(() => import('../features/invitations/invite-page'));
const InvitationPage = lazy(() => import('../features/invitations/invitation-page'));
const InvitationsPage = lazy(() => import('../features/invitations/invitations-page'));
const RoomsPage = lazyWithRoomForms(() => import('../features/rooms/rooms-page'));
const RoomPage = lazyWithRoomForms(() => import('../features/rooms/room-page'));
const NewPartyPage = lazyWithRoomForms(() => import('../features/rooms/party/new-party-page'));
const ScreenPage = lazy(() => import('../features/rooms/party/screen-page'));
const NewTournamentPage = lazyWithRoomForms(
  () => import('../features/tournaments/new-tournament-page'),
);
const TournamentPage = lazy(() => import('../features/tournaments/tournament-page'));
const TournamentScreenPage = lazy(() => import('../features/tournaments/screen-page'));
const WatchPage = lazy(() => import('../features/watch/watch-page'));
const ListsPage = lazy(() => import('../features/word-lists/lists-page'));
const ListPage = lazy(() => import('./pages/list-page'));
const HomeworkPage = lazy(() => import('../features/homework/homework-page'));
const ResultsPage = lazy(() => import('../features/homework/results-page'));
const RankedPage = lazy(() => import('../features/ranked/ranked-page'));
const LeaderboardPage = lazy(() => import('../features/ranked/leaderboard-page'));
const PlayerPage = lazy(() => import('./pages/player-page'));
const FriendsPage = lazy(() => import('../features/friends/friends-page'));
const AccountPage = lazy(() => import('../features/account/account-page'));
const AdminPage = lazy(() => import('../features/admin/admin-page'));
const InboxPage = lazy(() => import('../features/inbox/inbox-page'));
const SettingsPage = lazy(() => import('../features/settings/settings-page'));
const SignInPage = lazy(() => import('../features/account/sign-in-page'));
const RecoverPage = lazy(() => import('../features/account/recover-page'));
const ProviderPage = lazy(() => import('../features/account/provider-page'));
const SignUpPage = lazy(() => import('../features/account/sign-up-page'));

const shell = (
  <NoticesProvider>
    <Shell />
  </NoticesProvider>
);

interface AppProps {
  basename: string;
  connection: Connection;
  i18n: i18n;
}

export function App({ basename, connection, i18n }: AppProps): ReactNode {
  const [queries] = useState(createQueryClient);
  return (
    <I18nextProvider i18n={i18n}>
      <ConnectionContext value={connection}>
        <QueryClientProvider client={queries}>
          <BrowserRouter basename={basename}>
            <Routes>
              <Route element={shell}>
                <Route index element={<HomePage />} />
                <Route path="index.html" element={<Navigate to="/" replace />} />
                <Route path="games/:id" element={<GamePage />} />
                <Route path="games/:id/review" element={<ReviewPage />} />
                <Route path="games/:id/replay" element={<ReplayPage />} />
                <Route path="daily" element={<DailyPage />} />
                <Route path="puzzles" element={<PuzzlesPage />} />
                <Route path="puzzles/rush" element={<RushPage />} />
                <Route path="puzzles/mistakes" element={<MistakesPage />} />
                <Route path="daily/archive" element={<DailyArchivePage />} />
                <Route path="daily/archive/:date" element={<PastDayPage />} />
                <Route path="send" element={<SendPage />} />
                <Route path="c/:code" element={<ChallengePage />} />
                <Route path="challenges" element={<ChallengesPage />} />
                <Route path="invite" element={<InvitePage />} />
                <Route path="i/:id" element={<InvitationPage />} />
                <Route path="invitations" element={<InvitationsPage />} />
                <Route path="rooms" element={<RoomsPage />} />
                <Route path="rooms/:code" element={<RoomPage />} />
                <Route path="rooms/:code/screen" element={<ScreenPage />} />
                <Route path="party" element={<NewPartyPage />} />
                <Route path="tournaments/new" element={<NewTournamentPage />} />
                <Route path="t/:code" element={<TournamentPage />} />
                <Route path="t/:code/screen" element={<TournamentScreenPage />} />
                <Route path="watch" element={<WatchPage />} />
                <Route path="lists" element={<ListsPage />} />
                <Route path="lists/:id" element={<ListPage />} />
                <Route path="lists/:id/homework" element={<HomeworkPage />} />
                <Route path="c/:code/results" element={<ResultsPage />} />
                <Route path="ranked" element={<RankedPage />} />
                <Route path="leaderboard" element={<LeaderboardPage />} />
                <Route path="players/:id" element={<PlayerPage />} />
                <Route path="friends" element={<FriendsPage />} />
                <Route path="account" element={<AccountPage />} />
                <Route path="admin/*" element={<AdminPage />} />
                <Route path="inbox" element={<InboxPage />} />
                <Route path="settings" element={<SettingsPage />} />
                <Route path="sign-in" element={<SignInPage />} />
                <Route path="sign-in/recover" element={<RecoverPage />} />
                <Route path="sign-in/provider" element={<ProviderPage />} />
                <Route path="sign-up" element={<SignUpPage />} />
                {gameRoutes}
                <Route path="my-games" element={<MyGamesPage />} />
                <Route path="my-record" element={<MyRecordPage />} />
                <Route path="statistics" element={<StatisticsPage />} />
                <Route path="pages/:name" element={<HostPage missing={<NotFoundPage />} />} />
                <Route path="api-docs" element={<ApiDocsPage />} />
                <Route path="*" element={<NotFoundPage />} />
              </Route>
            </Routes>
          </BrowserRouter>
        </QueryClientProvider>
      </ConnectionContext>
    </I18nextProvider>
  );
}
