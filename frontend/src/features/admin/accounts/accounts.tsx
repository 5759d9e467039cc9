import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { Account } from './account';
import { Search } from './search';

export default function Accounts(): ReactNode {
  return (
    <Routes>
      <Route index element={<Search />} />
      <Route path=":id/*" element={<Account />} />
    </Routes>
  );
}
