import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'vite';

// From npm's list, because a bundler's would miss the font and whatever only a worker imports.
function packageLicences(): string[] {
  const listed = execFileSync('npm', ['ls', '--omit=dev', '--all', '--parseable']);
  const [, ...packages] = String(listed).trim().split('\n');
  return packages.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${relative('node_modules', folder)}\n\n${readFileSync(`${folder}/${name}`)}`),
  );
}

/** `notices` is the file with oxo's own licence, and those of what is compiled into it. */
export function licences(notices: string): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      const texts = [readFileSync(notices, 'utf8'), ...packageLicences()];
      const source = texts.join(`\n${'='.repeat(80)}\n`);
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}
