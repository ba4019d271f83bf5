import { css, html } from "lit";
import type { Player } from "../elements/base/player.js";
import { common } from "../messages/common.js";
import { button } from "./controls.js";
import type { Look } from "./look.js";
import { stepper } from "./stepper.js";

export function playButton(look: Look, { playing }: Player, onClick: () => void) {
  return button({ label: look.say(playing ? common.pause : common.run), kind: "run", onClick });
}

/** Plays or steps through so many steps. */
export function transport(look: Look, player: Player, position: number, count: number) {
  return html`<div class="transport">
    ${playButton(look, player, () => (player.playing ? player.pause() : player.play(count)))}
    ${stepper(look, { position, count, onMove: player.moveTo })}
  </div>`;
}

export const transportStyles = css`
  .transport { display: flex; align-items: center; gap: 8px; }
  .transport .stepper { flex: 1; min-width: 0; }
  .transport .run { min-width: 4.4em; }
`;
