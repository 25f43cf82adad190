/** Bad input or a failed check. It is printed as it is, with no stack trace, and exits with 1. */
export class Failure extends Error {
  override readonly name = 'Failure';
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EEXIST: 'it already exists',
};

export function fileFailure(verb: 'read' | 'write', path: string, error: unknown): Failure {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Failure(`Cannot ${verb} ${path}: ${FILE_FAULTS[code] ?? message}.`);
}
