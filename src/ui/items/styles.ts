import { css } from 'lit';

/** `--icon` is the size of an icon. The `.sky` is where flyers fly. */
export const itemStyles = css`
  .icon {
    display: block;
    flex: none;
    width: var(--icon);
    height: var(--icon);
  }
  .amount {
    container-type: inline-size;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    height: 1.15em;
  }
  .chip {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
  }
  .chip .amount {
    width: 100%;
    color: #fff;
  }
  .chip .name {
    max-width: 100%;
    overflow: hidden;
    color: var(--soft);
    font: var(--weight) 0.8em/1.2 var(--display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .sky {
    position: absolute;
    inset: 0;
    z-index: 3;
    pointer-events: none;
  }
`;
