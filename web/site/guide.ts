// The Arduino's manual as pages of the site, from the copy in Oxo.zip.

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Marked, type Tokens } from 'marked';
import type { Plugin } from 'vite';

// As GitHub makes them, so that the manual's own links work.
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'link') token.href = token.href.replace(/^([\w-]+)\.md\b/, '$1.html');
  },
  renderer: {
    heading({ tokens, text, depth }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

function page(source: string): string {
  // The keyboard must be able to scroll what is wider than a phone.
  const body = markdown
    .parse(source, { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return readFileSync('site/guide.html', 'utf8')
    .replace('{title}', /^# (.*)/.exec(source)?.[1] ?? 'Arduino')
    .replace('{body}', () => body);
}

/** Each wiring picture, by its file's name, with the parts that its section lists. */
function wirings(source: string) {
  const found: Record<string, object> = {};
  let [section, parts]: [string, string[]] = ['', []];
  markdown.walkTokens(markdown.lexer(source), (token) => {
    if (token.type === 'heading') [section, parts] = [anchorOf(token.text), []];
    if (token.type === 'table' && token.header[0].text === 'Part') {
      parts = (token as Tokens.Table).rows.map(([part]) => part?.text ?? '');
    }
    if (token.type === 'image')
      found[basename(token.href)] = { parts, description: token.text, section };
  });
  return found;
}

export function guide(folder: string): Plugin {
  const read = (name: string) => readFileSync(`${folder}/${name}`, 'utf8');
  return {
    name: 'guide',
    config: () => ({ define: { WIRINGS: JSON.stringify(wirings(read('arduino.md'))) } }),
    generateBundle() {
      for (const name of readdirSync(folder).filter((file) => file.endsWith('.md'))) {
        const fileName = `guide/${basename(name, '.md')}.html`;
        this.emitFile({ type: 'asset', fileName, source: page(read(name)) });
      }
      for (const name of readdirSync(`${folder}/images`)) {
        const source = readFileSync(`${folder}/images/${name}`);
        this.emitFile({ type: 'asset', fileName: `guide/images/${name}`, source });
      }
    },
  };
}
