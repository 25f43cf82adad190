import { isAlias, isMap, isNode, isScalar, isSeq, type Document, type LineCounter } from 'yaml';
import { LIMITS } from './limits.ts';
import { problemAt, type ConfigProblem, type Path } from './problems.ts';
import {
  aliasTargets,
  eachCollection,
  parseYaml,
  valueOfDocument,
  withPlainLineEnds,
  YamlRefusal,
} from './yaml.ts';

type Failure = { readonly ok: false; readonly problems: ConfigProblem[] };
type Found = { problem: ConfigProblem; offset: number };

/** Where YAML needs a real space. It is named only in a file that has gone wrong. */
const FALSE_SPACE = /^[ -]*\u00a0|^[^#\n]*?[:,]\u00a0/gm;

const SYNTAX_REMEDY = 'Check the indentation (spaces, not tabs), colons, quotes and brackets here.';

/** Reads a YAML or JSON config. Each problem gets its place in the file, and they come in order. */
export function readYamlConfig<Built extends { readonly ok: true }>(
  source: string,
  build: (config: unknown) => Built | Failure,
  file?: string,
): Built | Failure {
  let lines: LineCounter | undefined;
  const failure = (found: Found[]): Failure => ({
    ok: false,
    problems: found
      .sort((a, b) => a.offset - b.offset)
      .slice(0, LIMITS.problems)
      .map(({ problem, offset }) => {
        const { line = 1, col = 1 } = lines?.linePos(offset) ?? {};
        return { ...problem, ...(file && { file }), line, column: col };
      }),
  });

  const bytes = new TextEncoder().encode(source).length;
  if (bytes > LIMITS.fileBytes) {
    return failure([at(0, `The file has ${bytes} bytes.`, 'The limit is 1 MB.')]);
  }
  const text = withPlainLineEnds(source);
  if (/\0[^\0]\0/.test(text)) {
    return failure([at(0, 'This is not text, or is UTF-16 with no mark.', 'Save it as UTF-8.')]);
  }
  const fence = /^```/m.exec(text);
  const pasted = [...text.matchAll(FALSE_SPACE)]
    .slice(0, LIMITS.problems)
    .map(({ index, 0: found }) =>
      at(
        index + found.length - 1,
        'This is a no-break space, as pasting from a web page leaves.',
        'Replace it with a plain space.',
      ),
    );
  if (fence) {
    pasted.push(
      at(
        fence.index,
        'This is a code fence, as copying from a chat leaves.',
        'Remove the ``` lines.',
      ),
    );
  }
  try {
    const { document } = ({ lines } = parseYaml(text));
    if (document.errors.length > 0) return failure([...pasted, ...syntaxErrors(document, lines)]);
    const result = build(valueOfDocument(document));
    const found = repeatedKeys(document);
    if (result.ok && found.length === 0) return result;
    const targets = aliasTargets(document);
    for (const problem of result.ok ? [] : result.problems) {
      found.push({ problem, offset: offsetOf(document, targets, problem.path) });
    }
    return failure([...pasted, ...found]);
  } catch (error) {
    if (error instanceof YamlRefusal) return failure([at(0, error.message, error.remedy)]);
    // Nesting without end, or an alias that is unknown.
    const message = `The file cannot be read as YAML: ${(error as Error).message}.`;
    return failure([at(0, message, 'Check its aliases (*name) and its nesting.')]);
  }
}

function at(offset: number, message: string, remedy: string): Found {
  return { problem: problemAt([], message, remedy), offset };
}

/** One slip sets off many errors, so each line gives only its first. */
function syntaxErrors(document: Document, lines: LineCounter): Found[] {
  const byLine = new Map<number, Found>();
  for (const { pos, code, message } of document.errors) {
    const { line } = lines.linePos(pos[0]);
    if (byLine.has(line)) continue;
    byLine.set(
      line,
      code === 'MULTIPLE_DOCS'
        ? at(pos[0], 'A second YAML document starts here.', 'Remove the --- line.')
        : at(pos[0], `This is not valid YAML: ${message}.`, SYNTAX_REMEDY),
    );
  }
  return [...byLine.values()];
}

function repeatedKeys(document: Document): Found[] {
  const found: Found[] = [];
  eachCollection(document.contents, (node) => {
    if (!isMap(node)) return;
    const seen = new Set<string>();
    for (const { key } of node.items) {
      if (!isScalar(key) || typeof key.value === 'symbol') continue;
      const name = String(key.value);
      if (seen.has(name))
        found.push(at(key.range![0], `The key "${name}" is given twice.`, 'Remove one.'));
      seen.add(name);
    }
  });
  return found;
}

/** Where a key is written or, if it is missing, where its nearest parent is. */
function offsetOf(document: Document, targets: ReadonlyMap<unknown, unknown>, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = targets.get(node);
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    node = isSeq(node) ? node.items[step as number] : pair?.value;
    const written = pair?.key ?? node;
    if (!isNode(written)) break;
    offset = written.range?.[0] ?? offset;
  }
  return offset;
}
