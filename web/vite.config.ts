import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { guide } from './site/guide.ts';
import { licences } from './site/licences.ts';
import { serviceWorker, startingScript } from './site/offline.ts';

// CMake builds what the page is made with, and says where.
const build = resolve(process.env.OXO_BUILD ?? '../build/release');
const work = `${build}/web-build`;
const engine = `${build}/js/package`;
const site = `${build}/web`;

// Styles are rewritten for these, and get their prefixes. src/starting.js names them to the user.
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox126'];

export default defineConfig({
  base: './',
  publicDir: `${work}/public`,
  resolve: { alias: { 'oxo-engine': engine, 'oxo-wasm': `${build}/js/wasm32` } },
  plugins: [
    startingScript(),
    guide(`${work}/Oxo/extras`),
    licences(`${engine}/LICENSE`),
    serviceWorker(site),
  ],
  build: {
    outDir: site,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: OLDEST_BROWSERS,
    cssMinify: 'lightningcss',
  },
});
