"""Judging a position: by its ending, from memory, by the net, or by a playout."""

import math

import numpy as np

from pragt.kernel.game.actions import MOST_LEGAL
from pragt.kernel.game.legal import list_actions
from pragt.kernel.game.position import OVER, SEATS, Position, key_of, seat_after
from pragt.kernel.game.scoring import most_points, share_win
from pragt.kernel.jit import Array, Rng, compiled, inlined, wide
from pragt.kernel.net.architecture import FINISH
from pragt.kernel.net.encoding import encode
from pragt.kernel.net.network import run_net
from pragt.kernel.search.playout_policy import play_out_sensibly, rate_actions
from pragt.kernel.search.tree import (
    CHOICES_PER_EVALUATION,
    FINISHES,
    LOGIT_STEPS,
    NO_EVALUATION,
    PROSPECTS,
    Evaluation,
    Tree,
    Workspace,
)

# A seat's "finish" is 1 for a win and below zero for a loss, the more so the wider it is, and it
# fades with every move until then. It separates moves that have the same chance: the leader
# hurries, and whoever trails keeps scoring.
FINISH_FADE = 0.97
_NARROWEST_LOSS = 0.4
_LOSS_PER_POINT = 0.04
_LARGEST_LOGIT = np.float32(2**15 // LOGIT_STEPS - 1)


@compiled
def score_ending(position: Position, prospects: Array) -> None:
    share_win(position, prospects)
    for seat in range(position.players):
        behind = most_points(position) - position.points[seat]
        loss = _NARROWEST_LOSS + _LOSS_PER_POINT * behind
        prospects[FINISHES + seat] = prospects[seat] - (1 - prospects[seat]) * loss


@inlined
def has_room(tree: Tree) -> bool:
    """For one more evaluation."""
    work = tree.work
    choices_fit = work.choice_count + MOST_LEGAL <= len(tree.choices)
    return choices_fit and work.evaluation_count < len(tree.evaluations)


@inlined
def make_room(tree: Tree, evaluations: int) -> None:
    """Forgets all evaluations if so many more would not fit. The nodes are useless after that."""
    work = tree.work
    choices = work.choice_count + evaluations * CHOICES_PER_EVALUATION + MOST_LEGAL**2
    if work.evaluation_count + evaluations > len(tree.evaluations) or choices > len(tree.choices):
        work.evaluation_count, work.choice_count = NO_EVALUATION + 1, 0
        for slot in range(len(tree.by_key)):
            tree.by_key[slot] = NO_EVALUATION


@inlined
def _read_values(work: Workspace, prospects: Array) -> None:
    position, values = work.position, work.activations.values
    summed = np.float32(0)
    for offset in range(position.players):
        seat = seat_after(position, offset)
        prospects[seat] = math.exp(values[offset])  # which is at most 16, so this cannot overflow
        prospects[FINISHES + seat] = values[FINISH + offset]
        summed += prospects[seat]
    for seat in range(SEATS):
        prospects[seat] = prospects[seat] / summed if seat < position.players else 0


@inlined
def _store_choices(tree: Tree, evaluation: Evaluation) -> None:
    work, size = tree.work, tree.work.features.legal_size
    evaluation.first_choice, evaluation.choice_count = work.choice_count, size
    for index in range(size):
        choice = tree.choices[work.choice_count + index]
        logit = min(max(work.activations.logits[index], -_LARGEST_LOGIT), _LARGEST_LOGIT)
        choice.action, choice.logit = work.features.legal[index], logit * np.float32(LOGIT_STEPS)
    work.choice_count += size


@inlined
def _remember(tree: Tree, key: int) -> int:
    """Keeps what the net has just said as a new evaluation, and returns that."""
    number = tree.by_key[key & len(tree.by_key) - 1] = tree.work.evaluation_count
    tree.work.evaluation_count += 1
    tree.evaluations[number].key = key
    _read_values(tree.work, tree.evaluations[number].prospects[:])
    _store_choices(tree, tree.evaluations[number])
    return number


@inlined
def _recall(tree: Tree, key: int) -> int:
    number = wide(tree.by_key[key & len(tree.by_key) - 1])
    return number if tree.evaluations[number].key == key else NO_EVALUATION


@inlined
def _by_playout(tree: Tree, rng: Rng) -> int:
    work, position = tree.work, tree.work.position
    legal, logits = work.features.legal[:], work.activations.logits[:]
    work.features.legal_size = size = list_actions(position, legal)
    rate_actions(position, legal, size, logits)
    _store_choices(tree, tree.evaluations[work.evaluation_count])
    work.evaluation_count += 1
    play_out_sensibly(position, legal, logits, rng)
    return work.evaluation_count - 1


@compiled
def evaluate(tree: Tree, rng: Rng) -> int:
    """Sets the workspace's prospects from its position, which a playout uses up.

    Returns the evaluation, or `NO_EVALUATION` for a game that is over.
    """
    work, position, number = tree.work, tree.work.position, wide(NO_EVALUATION)
    if position.phase != OVER and not work.uses_net:
        number = _by_playout(tree, rng)
    if position.phase == OVER:
        score_ending(position, work.prospects[:])
        return number
    key = key_of(position)
    number = _recall(tree, key)
    if number == NO_EVALUATION:
        # Not in a helper, as each function above the net takes seconds to compile.
        encode(position, work.features, tree.net.reads_plans)
        run_net(tree.net, work.features, work.activations)
        number = _remember(tree, key)
    for index in range(PROSPECTS):
        work.prospects[index] = tree.evaluations[number].prospects[index]
    return number
