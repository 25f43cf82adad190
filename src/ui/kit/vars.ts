import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Values = Record<string, string | number>;

class Vars extends Directive {
  #written: Values = {};

  render(values: Values): Values | typeof noChange {
    return values;
  }

  override update({ element }: ElementPart, [values]: [Values]): typeof noChange {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(values)) {
      if (this.#written[name] !== value) style.setProperty(`--${name}`, String(value));
    }
    this.#written = values;
    return noChange;
  }
}

/**
 * `<p ${vars({ index: 2 })}>` sets `--index`. It goes through the CSSOM, because a strict content
 * security policy forbids style attributes.
 */
export const vars = directive(Vars);
