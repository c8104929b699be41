import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// Libraries are bundled in, so launch reads one file and an install needs no dependencies.
export default defineConfig({
  main: { build: { externalizeDeps: false, minify: true } },
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { referee: 'src/preload/referee.ts', players: 'src/preload/players.ts' },
        // A sandboxed window can load only CommonJS.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: { referee: 'src/renderer/referee.html', players: 'src/renderer/players.html' } },
    },
  },
});
