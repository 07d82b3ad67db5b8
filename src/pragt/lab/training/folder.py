"""A training run on disk. Every file is replaced whole, and the log last, so a kill is harmless."""

import io
import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter, ValidationError

from pragt.kernel.jit import Array
from pragt.kernel.net import Weights, load_weights, save_weights
from pragt.kernel.search import SAMPLE
from pragt.locale import Message, PragtError
from pragt.rules.files import make_folder, write_file

_FORMAT = "pragt-training"
_VERSION = 1


@dataclass(frozen=True, slots=True)
class Generation:
    """One round of playing, learning and a match against the best net so far."""

    number: int
    games: int
    samples: int
    simulations: int
    learning_rate: float
    policy_loss: float
    value_loss: float
    score: float  # the new net's share of the wins, where an equal share is 0.5
    kept: bool
    seconds: float
    cpu_seconds: float


@dataclass(frozen=True, slots=True)
class _Log:
    format: str
    version: int
    generations: list[Generation]


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.best = path / "best.npz"
        self.curve = path / "curve.png"
        self._latest = path / "latest.npz"
        self._log = path / "log.json"
        make_folder(make_folder(path) / "samples")

    def history(self) -> list[Generation]:
        if not self._log.exists():
            return []
        try:
            stored = json.loads(self._log.read_bytes())
            if stored["format"] == _FORMAT and stored["version"] > _VERSION:
                raise PragtError(Message("train.newer", path=self._log))
            return TypeAdapter(_Log).validate_python(stored).generations
        except (OSError, ValueError, LookupError, TypeError, ValidationError) as error:
            raise PragtError(Message("train.bad_log", path=self._log)) from error

    def nets(self) -> tuple[Weights, Weights]:
        """The best net, and the latest, from which learning goes on."""
        return load_weights(self.best), load_weights(self._latest)

    def window(self, numbers: range) -> list[Array]:
        """The samples of those generations. They can be played again, so bad files are skipped."""
        window = []
        for number in numbers:
            try:
                samples = np.load(self._samples(number), allow_pickle=False)
            except (OSError, ValueError, EOFError):
                continue
            if samples.dtype.names == SAMPLE.names and samples.itemsize == SAMPLE.itemsize:
                window.append(samples.view(np.uint8).view(SAMPLE))
        return window

    def save_samples(self, number: int, samples: Array) -> None:
        stored = io.BytesIO()
        np.save(stored, samples, allow_pickle=False)
        write_file(self._samples(number), stored.getvalue())

    def save(self, history: list[Generation], best: Weights, latest: Weights, window: int) -> None:
        """Stores the newest generation, and drops all but the last `window` ones' samples."""
        save_weights(self.best, best)
        save_weights(self._latest, latest)
        write_file(self._log, json.dumps(asdict(_Log(_FORMAT, _VERSION, history)), indent=1))
        for old in range(1, history[-1].number - window + 1):
            self._samples(old).unlink(missing_ok=True)

    def _samples(self, number: int) -> Path:
        return self.path / "samples" / f"{number:05}.npy"
