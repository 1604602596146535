import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

// CMake builds what the page is made with, and says where.
const build = resolve(process.env.OXO_BUILD ?? '../build/release');

// From npm's list, because a bundler's would miss the font and whatever only a worker imports.
function licences(): string {
  const listed = execFileSync('npm', ['ls', '--omit=dev', '--all', '--parseable']);
  const [, ...packages] = String(listed).trim().split('\n');
  const texts = packages.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${relative('node_modules', folder)}\n\n${readFileSync(`${folder}/${name}`)}`),
  );
  return [`oxo\n\n${readFileSync('../LICENSE')}`, ...texts].join(`\n${'='.repeat(80)}\n`);
}

const withLicences: Plugin = {
  name: 'licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licences() });
  },
};

export default defineConfig({
  base: './',
  publicDir: `${build}/web-build/public`,
  resolve: { alias: { '@wasm': `${build}/web-build/wasm` } },
  plugins: [withLicences],
  build: { outDir: `${build}/web`, emptyOutDir: true, assetsInlineLimit: 0, target: 'es2022' },
});
