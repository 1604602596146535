import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { build, type Plugin, transformWithEsbuild } from 'vite';

const hashOf = (content: string | Buffer) =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** Puts src/starting.js into the page, and its hash into the page's security policy. */
export function startingScript(): Plugin {
  return {
    name: 'starting script',
    async transformIndexHtml(html) {
      const options = { minify: true, format: 'iife', target: 'es2015' } as const;
      const file = 'src/starting.js';
      const { code } = await transformWithEsbuild(readFileSync(file, 'utf8'), file, options);
      return html
        .replace('{starting hash}', hashOf(code))
        .replace('<!-- starting.js -->', () => `<script>${code}</script>`);
    },
  };
}

/** Builds the service worker last, since it lists every other file of the `site`. */
export function serviceWorker(site: string): Plugin {
  return {
    name: 'service worker',
    async writeBundle() {
      const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
        .filter((url) => statSync(`${site}/${url}`).isFile())
        .sort()
        .map((url) => {
          const integrity = hashOf(readFileSync(`${site}/${url}`));
          return { url, integrity, revision: integrity };
        });
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: { FILES: JSON.stringify(files) },
        build: {
          outDir: site,
          emptyOutDir: false,
          rollupOptions: {
            input: 'src/offline/service_worker.ts',
            output: { format: 'iife', entryFileNames: '[name].js' },
          },
        },
      });
    },
  };
}
