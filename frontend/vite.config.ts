import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { budget } from '../scripts/website/budget.js';
import { compress } from '../scripts/website/compress.js';
import { earlyScript } from '../scripts/website/early-script.js';
import { offline } from '../scripts/website/offline.js';
import { pages } from '../scripts/website/pages.js';
import { siteTexts } from '../scripts/website/site-texts.js';

export default defineConfig({
  // Every address is relative to <base>, so one build serves under any path.
  base: './',
  // Each of ours works on what those before it have made.
  plugins: [react(), siteTexts(), earlyScript(), pages(), offline(), budget(), compress()],
  build: {
    outDir: '../dist/website',
    emptyOutDir: true,
    // The content security policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // Swagger UI is this large. The budget watches over what a visitor must wait for.
    chunkSizeWarningLimit: 2000,
    // Every browser that can run the site preloads modules by itself.
    modulePreload: { polyfill: false },
    // What every page needs compresses much better as one file than as dozens. So does a round of
    // the main game with all that it imports, most of which the other games use too.
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'site', tags: ['$initial'], priority: 3 },
            { name: 'round', test: /match-screen\.tsx$/, priority: 2 },
            // Apart, these are dozens of files of a few hundred bytes, which a room would wait for.
            {
              name: 'pieces',
              test: /frontend.src.(ui(?!.charts)|platform.live|play.players|play.online.lost-notice)\b/,
              minShareCount: 2,
              priority: 1,
            },
            { name: 'room-forms', test: /room-form\.ts$/ },
          ],
        },
      },
    },
  },
  server: {
    proxy: { '/api': { target: process.env.API_URL ?? 'http://127.0.0.1:3000', ws: true } },
  },
});
