"""pyAgrum's two exact engines."""

from typing import Any

import pyagrum as gum

from task import Task

gum.setNumberOfThreads(1)


def build(model: dict[str, Any]) -> gum.BayesNet:
    net = gum.BayesNet()
    for variable in model["variables"]:
        net.add(gum.LabelizedVariable(variable["name"], "", variable["states"]))
    for variable in model["variables"]:
        # pyAgrum's first parent varies fastest, and our last.
        for parent in reversed(variable["parents"]):
            net.addArc(parent, variable["name"])
        net.cpt(variable["name"]).fillWith([p / sum(row) for row in variable["table"] for p in row])
    return net


def query(model: dict[str, Any], cases: list[dict[str, str]], engine: str, afresh: bool) -> Task:
    net = build(model)
    names = [variable["name"] for variable in model["variables"]]

    def start() -> Any:
        inference = getattr(gum, engine)(net)
        inference.setNumberOfThreads(1)
        return inference

    kept = start()

    def work() -> list[gum.Tensor]:
        for evidence in cases:
            inference = start() if afresh else kept
            inference.updateEvidence(evidence)
            inference.makeInference()
            marginals = [inference.posterior(name) for name in names if name not in evidence]
        return marginals

    return Task(f"pyAgrum {gum.__version__} {engine}", work, lambda marginals: [p for m in marginals for p in m.tolist()])
