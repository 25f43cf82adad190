import { Features, transform } from 'lightningcss';
import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

const version = (major, minor = 0) => (major << 16) | (minor << 8);
const TARGETS = { chrome: version(111), safari: version(16, 4), firefox: version(121) };

export function minifyCss(text, filename) {
  const { code } = transform({
    filename,
    code: Buffer.from(text),
    minify: true,
    targets: TARGETS,
    // Or every `color-scheme` gains two variables, for a function that no sheet uses.
    exclude: Features.LightDark,
  });
  return String(code).replace(/[\\`]|\$\{/g, '\\$&');
}

/** SVG has no use for white space between these tags, as HTML may. */
const BEFORE_SHAPE = /> (?=<\/?(path|circle|rect|ellipse|g|stop|use|defs|\w+Gradient)\b|<\/svg)/g;

function squeezed(text, language) {
  const line = text.replace(/\s*\n\s*/g, ' ');
  if (language === 'css') return line;
  return line
    .replace(/" (?=\/?>)/g, '"')
    .replace(BEFORE_SHAPE, '>')
    .replace(/="([\w#.-]+)"(?= [a-z]|>)/g, '=$1');
}

/** A minifier leaves strings alone, and Lit's styles and markup are a third of a game. */
export const minifyTemplates = {
  name: 'minify-templates',
  apply: 'build',
  transform: {
    filter: { id: { include: /\.ts($|\?)/, exclude: /node_modules/ }, code: /\b(css|html|svg)`/ },
    handler(code, id) {
      const output = new MagicString(code);
      const visitor = new Visitor({
        TaggedTemplateExpression({ tag, quasi }) {
          if (!['css', 'html', 'svg'].includes(tag.name)) return;
          const isWholeSheet = tag.name === 'css' && quasi.expressions.length === 0;
          if (isWholeSheet) {
            const sheet = minifyCss(quasi.quasis[0].value.cooked, id);
            return void output.overwrite(quasi.start, quasi.end, `\`${sheet}\``);
          }
          for (const { start, end } of quasi.quasis) {
            const text = code.slice(start, end);
            const bare = tag.name === 'css' ? text.replace(/\/\*.*?\*\//gs, '') : text;
            if (end > start) output.overwrite(start, end, squeezed(bare, tag.name));
          }
        },
      });
      visitor.visit(parseSync(id, code).program);
      return { code: output.toString(), map: null };
    },
  },
};
