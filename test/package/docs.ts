import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Every fenced block of the manual in one of these languages. */
export function blocksIn(...languages) {
  return PAGES.flatMap((page) => {
    const text = readFileSync(page, 'utf8');
    return [...text.matchAll(/^ *```(\w+)\n(.*?)^ *```/gms)]
      .map(({ 1: language, 2: code, index }) => ({
        language,
        code,
        place: `${page}:${text.slice(0, index).split('\n').length}`,
      }))
      .filter(({ language }) => languages.includes(language));
  });
}
