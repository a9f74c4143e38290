"""Fitting a win chance to self-play. Needs numpy, which comes with the `peers` extra."""

import numpy as np


def chances(rows, weights):
    return 1 / (1 + np.exp(-rows @ weights))


def fit(rows, results):
    """Logistic regression by Newton's method, with a slight pull toward zero."""
    weights, pull = np.zeros(rows.shape[1]), 0.3
    for _ in range(12):
        chance = chances(rows, weights)
        curvature = rows.T @ (rows * (chance * (1 - chance))[:, None]) + pull * np.eye(len(weights))
        weights += np.linalg.solve(curvature, rows.T @ (results - chance) - pull * weights)
    return weights


def fit_and_check(positions, shipped, games):
    """`positions(games, purpose)` gives rows of features, and for each whether its seat went on to win."""
    weights = fit(*positions(games, "fit"))
    print("WEIGHTS =", weights.round(3).tolist())
    rows, results = positions(games // 4, "check")
    for name, each in (("shipped", np.array(shipped)), ("fitted", weights)):
        chance = chances(rows, each)
        print(f"{name}: Brier score {np.mean((chance - results) ** 2):.4f} (a coin scores 0.25)")
        for fifth in range(5):
            if (band := (chance * 5).astype(int) == fifth).any():
                print(f"  said {chance[band].mean():.1%}, won {results[band].mean():.1%} of {band.sum()}")
