import { css, html, nothing } from "lit";

export interface Fold {
  /** A class name. */
  name: string;
  title: string;
  open: boolean;
  onToggle(open: boolean): void;
}

/** A panel that folds away. Its content is made only while it is open. */
export function fold({ name, title, open, onToggle }: Fold, content: () => unknown) {
  const toggle = (event: Event) => onToggle((event.target as HTMLDetailsElement).open);
  return html`<details class="panel ${name}" ?open=${open} @toggle=${toggle}>
    <summary>${title}</summary>
    ${open ? html`<div class="stack">${content()}</div>` : nothing}
  </details>`;
}

export const foldStyles = css`
  details.panel { padding-block: 10px; }
  details.panel > summary { font-weight: 600; overflow-wrap: anywhere; }
  details > .stack { margin-block: 10px 6px; }
  summary { cursor: pointer; }
`;
