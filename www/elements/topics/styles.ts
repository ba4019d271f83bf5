import { css, unsafeCSS } from "lit";
import { chartStyles } from "../../views/chart.js";
import { filePickerStyles } from "../../views/file-picker.js";
import { foldStyles } from "../../views/fold.js";
import { tabStyles } from "../../views/tabs.js";
import { workedStepsStyles } from "../../views/worked-steps.js";

const colours = [
  "#3d85d8",
  "#e5862b",
  "#2fa584",
  "#c75fa8",
  "#b5a516",
  "#8a6fe0",
  "#dc5555",
  "#35aecb",
  "#9c7352",
  "#8591a0",
];

const own = css`
  ${unsafeCSS(colours.map((colour, k) => `.t${k} { --topic: var(--pgm-topic-${k + 1}, ${colour}); }`).join(""))}

  .learning { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24em), 1fr)); gap: 20px 36px; }
  .title { font-weight: 600; }
  .title .hint { margin-inline-start: 0.8em; font-weight: 400; }
  fieldset .row { column-gap: 16px; }
  .wide input { flex: 1; width: 0; }
  textarea { resize: vertical; }

  .topics { display: flex; flex-wrap: wrap; gap: 16px; }
  .topic rect { fill: var(--topic); }
  .topic .word { font-size: 12px; }

  ol { list-style: none; }
  ol.scroll { max-height: 21em; }
  .document { display: grid; grid-template-columns: 1.8em 9em minmax(0, 1fr) auto; column-gap: 10px; align-items: start; padding-block: 3px; }
  .document > .hint { padding-top: 3px; text-align: end; }
  .words { line-height: 1.8; overflow-wrap: anywhere; }
  mark, .mixture span { background: color-mix(in srgb, var(--topic) 30%, var(--paper)); color: var(--ink); }
  mark { display: inline-block; margin-inline: 1px; padding: 0 2px; line-height: 1.45; border-radius: 3px; }
  mark::after { content: attr(data-topic); margin-inline-start: 1px; font-size: 0.65em; line-height: 0; vertical-align: sub; }
  .mixture { display: flex; margin-top: 4px; overflow: hidden; border-radius: 3px; font-size: 10px; line-height: 14px; text-align: center; }
  .mixture span { height: 18px; border-bottom: 4px solid var(--topic); }
  .stale :is(.mixture, mark) { filter: grayscale(1); }

  @container (width < 560px) {
    .document { grid-template-columns: 1.8em minmax(0, 1fr) auto; }
    .words { grid-area: 2 / 2 / auto / -1; }
  }
`;

export const topicsStyles = [chartStyles, filePickerStyles, foldStyles, tabStyles, workedStepsStyles, own];
