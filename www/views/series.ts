import { css } from "lit";

const HUES = 8;

export const colourOf = (series: number) => `var(--series-${series % HUES})`;

/** Past the last hue, lines differ by their dashes. */
export const dashesOf = (series: number) => ["none", "6 3", "2 3"][Math.floor(series / HUES) % 3];

/** Eight hues that tell states or components apart, and a dot to show one in. */
export const seriesStyles = css`
  .frame {
    --series-0: var(--accent);
    --series-1: var(--highlight);
    --series-2: color-mix(in srgb, #1fa774 80%, var(--ink));
    --series-3: color-mix(in srgb, #b05ad6 85%, var(--ink));
    --series-4: color-mix(in srgb, #e0457b 85%, var(--ink));
    --series-5: color-mix(in srgb, #19b5cf 80%, var(--ink));
    --series-6: color-mix(in srgb, #b3a512 80%, var(--ink));
    --series-7: var(--line);
  }
  .swatch { display: inline-block; width: 10px; height: 10px; margin-inline-end: 6px; border-radius: 50%; }
`;
