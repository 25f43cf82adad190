import { clearPart, setCommittedValue } from 'lit/directive-helpers.js';
import { Directive, directive, type ChildPart } from 'lit/directive.js';

class Keyed extends Directive {
  #key: unknown;

  render(_key: unknown, value: unknown): unknown {
    return value;
  }

  override update(part: ChildPart, [key, value]: [unknown, unknown]): unknown {
    if (key !== this.#key) {
      clearPart(part);
      setCommittedValue(part);
    }
    this.#key = key;
    return value;
  }
}

/** Draws afresh when the key changes. Lit's own keeps the old nodes for good if they hold a count-up. */
export const keyed = directive(Keyed);
