"""hmmlearn, with its faster, scaled implementation."""

from typing import Any

import hmmlearn
import numpy as np
from hmmlearn.hmm import CategoricalHMM

from task import Task

NAME = f"hmmlearn {hmmlearn.__version__}"


def build(model: dict[str, Any], observations: list[int], **options: Any) -> tuple[CategoricalHMM, np.ndarray]:
    emission = np.array(model["emission"])
    hmm = CategoricalHMM(len(emission), n_features=emission.shape[1], implementation="scaling", **options)
    hmm.startprob_ = np.array(model["initial"])
    hmm.transmat_ = np.array(model["transition"])
    hmm.emissionprob_ = emission
    return hmm, np.array(observations).reshape(-1, 1)


def forward(model: dict[str, Any], observations: list[int]) -> Task:
    hmm, x = build(model, observations)
    return Task(NAME, lambda: hmm.score(x), lambda log_likelihood: [log_likelihood])


def viterbi(model: dict[str, Any], observations: list[int]) -> Task:
    hmm, x = build(model, observations)

    def log_joint(path: np.ndarray) -> float:
        factors = [hmm.startprob_[path[:1]], hmm.transmat_[path[:-1], path[1:]], hmm.emissionprob_[path, x[:, 0]]]
        return sum(np.log(factor).sum() for factor in factors)

    return Task(NAME, lambda: hmm.decode(x), lambda result: [result[0], log_joint(result[1])])


def smooth(model: dict[str, Any], observations: list[int]) -> Task:
    hmm, x = build(model, observations)
    return Task(NAME, lambda: hmm.score_samples(x), lambda result: [result[0], *result[1].ravel()[::997]])


def named(call: str, model: dict[str, Any], observations: list[str]) -> Task:
    hmm, _ = build(model, [])
    index, states = {symbol: i for i, symbol in enumerate(model["symbols"])}, np.array(model["states"], dtype=object)

    def work() -> list[Any]:
        x = np.fromiter(map(index.__getitem__, observations), dtype=int, count=len(observations)).reshape(-1, 1)
        if call == "forward":
            return [hmm.score(x)]
        if call == "viterbi":
            log_probability, path = hmm.decode(x)
            return [log_probability, len(states[path].tolist())]
        log_likelihood, rows = hmm.score_samples(x)
        return [log_likelihood, *rows.tolist()[997]]

    return Task(NAME, work, lambda numbers: numbers)
