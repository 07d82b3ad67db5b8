"""A package, so that its files share one browser when they run one after another."""
