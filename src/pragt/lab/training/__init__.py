"""Training nets by their own play. Only `model`, `learner` and `curve` need the extra `train`."""
