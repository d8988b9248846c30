"""Saves scikit-learn's histogram-based boosted regression trees as plain arrays."""

import numpy as np

MAX_DEPTH = 8  # trees are stored complete, so their size doubles with each level


def save_trees(path, model, feature_names):
    """`model` was fitted with max_depth set, on 32-bit floats without missing values."""
    trees = [tree.nodes for [tree] in model._predictors]  # scikit-learn has no public name for them
    depth = max(int(nodes["depth"].max()) for nodes in trees)
    if depth > MAX_DEPTH:
        raise ValueError(f"the trees are {depth} deep; fit with max_depth of at most {MAX_DEPTH}")
    inner = 2**depth - 1
    feature = np.zeros((len(trees), inner), dtype=np.int16)
    threshold = np.full((len(trees), inner), np.inf, dtype=np.float32)
    leaf = np.zeros((len(trees), inner + 1), dtype=np.float32)
    for tree, nodes in enumerate(trees):
        pending = [(nodes[0], 0)]
        while pending:
            node, at = pending.pop()
            if at >= inner:
                leaf[tree, at - inner] = node["value"]
            elif node["is_leaf"]:
                pending.append((node, 2 * at + 1))  # an infinite threshold sends every row left
            else:
                feature[tree, at] = node["feature_idx"]
                threshold[tree, at] = _round_down(node["num_threshold"])
                pending += (nodes[node["left"]], 2 * at + 1), (nodes[node["right"]], 2 * at + 2)
    np.savez_compressed(
        path,
        feature_names=np.array(feature_names),
        feature=feature,
        threshold=threshold,
        leaf=leaf,
        baseline=model._baseline_prediction.ravel(),
    )


def _round_down(value):
    """The 32-bit threshold that splits 32-bit values exactly as the 64-bit one does."""
    rounded = np.float32(value)
    return np.nextafter(rounded, np.float32(-np.inf)) if rounded > value else rounded
