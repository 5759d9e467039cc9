import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { leaveOut, unusedFeatures } from '../scripts/website/leave-out.js';

export default defineConfig({
  // Every address is relative to <base>, so one build serves under any path.
  base: './',
  plugins: [react(), leaveOut(unusedFeatures)],
  build: {
    outDir: '../dist/website',
    emptyOutDir: true,
    // The content security policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // Every browser that can run the site preloads modules by itself.
    modulePreload: { polyfill: false },
    // What every page needs compresses much better as one file than as dozens. So does a round of
    // the main game with all that it imports, most of which the other games use too.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'site', tags: ['$initial'], priority: 1 },
            { name: 'round', test: /match-screen\.tsx$/ },
          ],
        },
      },
    },
  },
  server: {
    proxy: { '/api': { target: process.env.API_URL ?? 'http://127.0.0.1:3000', ws: true } },
  },
});
