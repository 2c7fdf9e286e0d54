"""Draws the knowledge graph of each short article in a panel of its own.

python examples/draw_graph.py examples/articles/*.txt graph.png
"""

import json
import sys
from pathlib import Path
from textwrap import fill

import matplotlib.pyplot as plt
import networkx as nx
import numpy as np
from matplotlib.patches import FancyBboxPatch

import oie

COLOURS = {"person": "#fbe3b0", "organisation": "#a6d4f2", "place": "#b9e4c9"}


def caption(fact: dict[str, str]) -> str:
    return ", ".join(filter(None, [fact["predicate"], fact.get("amount"), fact.get("time")]))


def draw(graph: nx.MultiDiGraph, panel: plt.Axes) -> None:
    # Parts that no fact joins would drift apart, so the layout sees them tied to one hidden node.
    tied = nx.Graph(graph)
    hubs = [max(sorted(part), key=graph.degree) for part in nx.weakly_connected_components(graph)]
    tied.add_edges_from(((0, hub) for hub in hubs), weight=0.8)
    layout = nx.kamada_kawai_layout(tied)
    points = np.array([layout[node] for node in graph]).reshape(-1, 2)
    points = points @ np.linalg.svd(points)[2].T  # turned so that the longer side lies flat
    places = dict(zip(graph, points, strict=True))
    panel.update_datalim(points)
    panel.autoscale()

    def write(text: str, place: list[float], background: str, **style: object) -> FancyBboxPatch:
        box = {"boxstyle": "round", "facecolor": background, "edgecolor": "none"}
        return panel.text(
            *place, text, ha="center", va="center", bbox=box, parse_math=False, **style
        ).get_bbox_patch()

    boxes = {}
    for node, data in graph.nodes(data=True):
        text = "\n".join(
            [fill(data["label"], 14), *(f"({caption(fact)})" for fact in json.loads(data["properties"]))]
        )
        boxes[node] = write(text, places[node], COLOURS.get(data["type"], "#eeeeee"), size=9, zorder=1)
    for subject, target in dict.fromkeys(graph.edges()):
        arrow = {"arrowstyle": "-|>", "color": "grey", "patchA": boxes[subject], "patchB": boxes[target]}
        panel.annotate("", places[target], places[subject], arrowprops=arrow, zorder=2)
        relations = "\n".join(fill(caption(edge), 10) for edge in graph[subject][target].values())
        write(relations, (places[subject] + places[target]) / 2, "white", size=8, color="#a04000")


def main(*articles: Path, picture: Path) -> None:
    columns = min(len(articles), 2)
    rows = -(-len(articles) // columns)
    figure = plt.figure(figsize=(9 * columns, 3.6 * rows))
    figure.subplots_adjust(left=0.05, right=0.95, bottom=0.05, top=0.92, wspace=0.15)
    for number, article in enumerate(articles, 1):
        panel = figure.add_subplot(rows, columns, number, title=article.name if columns > 1 else "")
        panel.set_axis_off()
        draw(oie.knowledge_graph(article), panel)
    figure.savefig(picture, dpi=100)


if __name__ == "__main__":
    if len(sys.argv) < 3 or not sys.argv[-1].endswith((".png", ".svg", ".pdf")):
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:-1]), picture=Path(sys.argv[-1]))
