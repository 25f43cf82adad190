// What passes between the studio's page and its server. None of it is public.
import type { ConfigResult } from '../core/config/build.ts';
import type { FileFault, FileKind } from '../skins/files.ts';

export type ReadConfig = (text: string) => ConfigResult;

export const FILE_ROUTE = '/file';
export const SKIN_ROUTE = '/skin';
export const NAMED_ROUTE = '/named';
export const ART_ROUTE = '/art';
export const TOKEN_HEADER = 'x-studio-token';

/** Beside the skin, for the files that are dropped in. */
export const ART_FOLDER = 'art/';
export const ART_NAME = /^[\p{L}\p{N}_-]{1,80}\.\w+$/u;

export interface FileState {
  readonly name: string;
  /** A default, where the file does not exist. */
  readonly text: string;
  readonly exists: boolean;
  /** Names this file with these bytes. */
  readonly version: string;
}

export interface FileReply extends FileState {
  readonly token: string;
  /** The text that the command line asked to start from, in place of the file's. */
  readonly start?: string | undefined;
}

export interface SaveRequest {
  readonly text: string;
  /** The version that this text may replace. */
  readonly version: string;
}

/** A file that a draft names, by an address that leads from the config or from the skin. */
export interface NamedFile {
  readonly by: 'config' | 'skin';
  readonly address: string;
  readonly kind: FileKind;
}

export type Found = { readonly url: string } | FileFault;

export interface NamedReply {
  readonly found: readonly Found[];
  /** The names that are taken in the art folder. */
  readonly art: readonly string[];
}
