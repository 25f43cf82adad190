// Reads a skin that is not built in.
import { formatProblem, suggest } from '../../core/config/problems.ts';
import { withAddresses } from '../../skins/addresses.ts';
import { checkSkin, type SkinResult } from '../../skins/check.ts';
import type { Skin } from '../../skins/format.ts';
import { importAfresh } from '../kit/late-code.ts';
import type { SkinSource } from './controller.ts';

export interface FetchedFile {
  response: Response;
  bytes: Uint8Array;
}

/** The developer is told, and the player gets our own look. */
function refuse(reason: string): Skin {
  console.error(`Bonusround: the skin is not used.\n${reason}`);
  return {};
}

function accept(result: SkinResult, base: string): Skin {
  if (!result.ok) {
    return refuse(result.problems.map(formatProblem).join('\n'));
  }
  return withAddresses(result.skin, (address) => {
    try {
      return new URL(address, base).href;
    } catch {
      return address;
    }
  });
}

async function readFile(file: string, got: FetchedFile | Error): Promise<Skin> {
  if (got instanceof Error) return refuse(`${file} could not be fetched. ${got.message}`);
  const { response, bytes } = got;
  if (response.headers.get('content-type')?.includes('html')) {
    return refuse(`${file} is a web page, not a skin file. Check its address.`);
  }
  let result: SkinResult | undefined;
  try {
    result = checkSkin(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch {
    // The full reader is large, so it is fetched only for YAML, or to say where a fault is.
  }
  if (!result?.ok)
    result = (await importAfresh(() => import('../../skins/read.ts'))).readSkin(bytes, file);
  return accept(result, response.url);
}

/** `fetched` is what came of a source that is an address. */
export function readSource(
  source: SkinSource,
  fetched: FetchedFile | Error | undefined,
  builtIn: string[],
): Skin | Promise<Skin> {
  if (typeof source !== 'string') return accept(checkSkin(source), document.baseURI);
  if (fetched) return readFile(source, fetched);
  if (source === '[object Object]')
    return refuse('An object must be set as the skin property, not as the attribute.');
  return refuse(`"${source}" is not a built-in skin or a URL. ${suggest(source, builtIn)}`);
}
