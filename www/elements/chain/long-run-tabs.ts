/** The tabs that ask what becomes of a chain. */
import { html, nothing } from "lit";
import type { CommunicatingClass, StationaryResult } from "../../../wasm/src/types.js";
import { chain } from "../../messages/chain.js";
import { comparisonBar } from "../../views/bars.js";
import { chip } from "../../views/chips.js";
import { button } from "../../views/controls.js";
import type { Look } from "../../views/look.js";
import { numbers, type Stage, table, working } from "./parts.js";
import type { Answer } from "./solve.js";

const MOST_LISTED = 12;

function setOf(names: readonly string[]): string {
  const shown = names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), "…"] : names;
  return names.length === 1 ? names[0] : `{${shown.join(", ")}}`;
}

function classLine(look: Look, { states, closed, period }: CommunicatingClass) {
  const closedKind = states.length === 1 ? chain.absorbing : chain.closedClass;
  return html`<li><b>${setOf(states)}</b> <span class="hint">${look.say(closed ? closedKind : chain.transient, period ?? "")}</span></li>`;
}

function verdict(look: Look, { irreducible, period, reversible, distributions, phases }: StationaryResult) {
  const facts = [
    look.say(irreducible ? chain.irreducible : chain.reducible),
    look.say(period === 1 ? chain.aperiodic : chain.periodic, period),
    look.say(reversible ? chain.reversible : chain.irreversible),
  ];
  const sentences = [
    distributions.length > 1 ? chain.severalStationary : chain.oneStationary,
    period > 1 ? chain.cycles : distributions.length > 1 ? chain.dependsOnStart : chain.converges,
    ...(phases ? [chain.byCycle] : []),
  ].map((words) => look.say(words, distributions.length));
  return html`<div class="row facts">${facts.map((fact) => chip(look, fact, undefined, "plain"))}</div>
    <p class="verdict">${look.sentences(...sentences)}</p>`;
}

export function stationaryTab(stage: Stage, { model, result, trace }: Answer<"stationary">) {
  const { look, show } = stage;
  const { distributions, longRun, returnTimes, classes, contexts } = result;
  const several = distributions.length > 1;
  const columns = [
    ...distributions.slice(0, MOST_LISTED).map((pi, c) => numbers(look, several ? `π ${c + 1}` : "π", pi)),
    ...(several ? [numbers(look, look.say(chain.longRun), longRun)] : []),
    { heading: "", kind: "wide", cell: (i: number) => comparisonBar(longRun[i], undefined) },
    ...(contexts ? [] : [numbers(look, look.say(chain.returnTime), returnTimes)]),
  ];
  const figure = () => html`<div class="side-by-side">
    <div class="stack">
      ${verdict(look, result)}
      <div>
        <p class="label">${look.say(chain.classes)}</p>
        <ul class="classes">${classes.slice(0, MOST_LISTED).map((it) => classLine(look, it))}</ul>
        ${classes.length > MOST_LISTED ? html`<p class="hint">${look.say(chain.moreRows, classes.length - MOST_LISTED)}</p>` : nothing}
      </div>
    </div>
    ${table(look, chain.stationaryTable, model.states, columns)}
  </div>`;
  return html`${show.answers ? figure() : nothing}${working(stage, trace)}`;
}

function targetButtons({ look, settings, onSet }: Stage, states: readonly string[]) {
  const chosen = settings.targets.filter((target) => typeof target === "number");
  const toggle = (state: number) => {
    const pressed = chosen.includes(state);
    const targets = pressed ? chosen.filter((other) => other !== state) : [...chosen, state].sort((a, b) => a - b);
    return button({ label: states[state], pressed, disabled: look.locked, onClick: () => onSet({ targets }) });
  };
  return html`<div class="row targets" role="group" aria-labelledby="targets-label">
    <span class="label" id="targets-label">${look.say(chain.stopAt)}</span>
    ${button({ label: look.say(chain.closedClasses), pressed: settings.targets.length === 0, disabled: look.locked, onClick: () => onSet({ targets: [] }) })}
    ${states.slice(0, 5 * MOST_LISTED).map((_, state) => toggle(state))}
  </div>`;
}

/** The buttons stand even without an answer, so that the reader can drop a target that was refused. */
export function absorptionTab(stage: Stage, states: readonly string[], answer: Answer<"absorption"> | undefined) {
  const { look, show } = stage;
  const buttons = targetButtons(stage, states);
  if (!answer) return buttons;
  const { targets, probabilities, never, times, fromInitial, transient, contexts } = answer.result;
  if (transient.length === 0) return html`${buttons}<p class="hint">${look.say(chain.nothingTransient)}</p>`;
  const names = contexts ?? answer.model.states;
  const rows = transient.map((name) => names.indexOf(name));
  const column = (heading: string, each: (row: number) => number, first: number) =>
    numbers(look, heading, [first, ...rows.map(each)]);
  const columns = [
    ...targets
      .slice(0, MOST_LISTED)
      .map((set, j) =>
        column(look.say(chain.endsIn, setOf(set)), (i) => probabilities[i][j], fromInitial.probabilities[j]),
      ),
    ...(never.some((p) => p > 0) ? [column(look.say(chain.never), (i) => never[i], fromInitial.never)] : []),
    column(look.say(chain.expectedSteps), (i) => times[i], fromInitial.time),
  ];
  const starts = [look.say(chain.fromInitial), ...transient.map((name) => look.say(chain.from, name))];
  return html`${buttons}${show.answers ? table(look, chain.absorptionTable, starts, columns) : nothing}
    ${working(stage, answer.trace)}`;
}
