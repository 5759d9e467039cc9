import type { ReactNode } from 'react';
import { ProfileActions } from '../../features/friends/profile-actions';
import { ProfilePuzzles } from '../../features/puzzles/profile-puzzles';
import ProfilePage from '../../features/ranked/profile-page';

export default function PlayerPage(): ReactNode {
  return <ProfilePage Actions={ProfileActions} Puzzles={ProfilePuzzles} />;
}
