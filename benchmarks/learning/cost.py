"""python benchmarks/learning/cost.py DATA_FOLDER CACHE_FOLDER"""

import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from time import process_time

import pycrfsuite
from corpus import HELD_OUT, Corpus, benchmark
from imitation import LANGUAGES, small_model

from oie import Sentence
from oie.learning.learners import predictor
from oie.learning.scheme import read_cues
from oie.learning.tree import Tree
from oie.scoring.tables import table

TIMED_SIZE = 10_000
MEMORY_SIZES = (5_000, 50_000)
THESIS_SIZE = 650_000
MEMORY_ITERATIONS = 6
"""L-BFGS has filled all its vectors by then."""
ROUNDS = 3
# `getrusage` would count the memory of the parent, from which the process is forked.
MEASURED = """
import time, oie.cli, oie.learning.crf.chains as chains
chains.PARAMETERS.update({changes})
oie.cli.main(standalone_mode=False)
print(time.process_time(), open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def train_apart(corpus: Corpus, size: int, languages: Sequence[str], **changes: int) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of `oie-rules train` on parsed sentences, labelling included."""
    files, share = [corpus.cache / f"cost.{lang}.conllu" for lang in languages], size // len(languages)
    for lang, file in zip(languages, files, strict=True):
        sentences = corpus.sentences("europarl", lang) + corpus.sentences("news", lang)
        sample = (sentences[n * len(sentences) // share] for n in range(share))
        file.write_text("".join(f"{sentence.conllu}\n\n" for sentence in sample), "utf-8")
    command = ["train", *files, "--grammar", "clauses", "-o", corpus.cache / "cost.oie"]
    script = MEASURED.format(changes=changes)
    done = subprocess.run([sys.executable, "-c", script, *command], capture_output=True, check=True)
    seconds, kilobytes = map(float, done.stdout.split())
    return seconds, kilobytes / 1000


def memory_table(corpus: Corpus) -> str:
    """One language has too few sentences. Four have more distinct words, which errs on the high side."""
    small, large = MEMORY_SIZES
    peaks = {n: train_apart(corpus, n, LANGUAGES, max_iterations=MEMORY_ITERATIONS)[1] for n in MEMORY_SIZES}
    line = peaks[small] + (peaks[large] - peaks[small]) * (THESIS_SIZE - small) / (large - small)
    rows = [[f"{size:,}", round(peak)] for size, peak in peaks.items()]
    return table(["sentences", "peak MB"], [*rows, [f"{THESIS_SIZE:,}, extrapolated", round(line)]])


def word_features(s: Sentence, children: list[set[str]], i: int) -> dict[str, object]:
    """The usual recipe, here for Table 3.6: a fresh dict for each token."""
    features: dict[str, object] = {
        "index1": i == 0,
        "index2": i == 1,
        "indexlast": i == len(s) - 1,
        "indexlast2": i == len(s) - 2,
    }
    for offset in range(max(-2, -i), min(3, len(s) - i)):
        j = i + offset
        features |= {
            f"{offset}:pos={s.upos[j]}": True,
            f"{offset}:dep={s.deprels[j]}": True,
            f"{offset}:posf={s.upos[s.heads[j] - 1] if s.heads[j] else ''}": True,
            f"{offset}:noun": s.upos[j] in ("NOUN", "PROPN"),
            f"{offset}:verb": s.upos[j] == "VERB",
            f"{offset}:root": not s.heads[j],
            f"{offset}:child": bool(children[j + 1]),
            f"{offset}:nsubj": "nsubj" in children[j + 1],
            f"{offset}:obj": "obj" in children[j + 1],
            f"{offset}:aux": "aux" in children[j + 1],
        }
    return features


def usual_recipe(first: pycrfsuite.Tagger, second: pycrfsuite.Tagger, s: Sentence) -> list[float]:
    """Both stages, with the dicts of stage 1 reused in stage 2."""
    children: list[set[str]] = [set() for _ in range(len(s) + 1)]
    for head, label in zip(s.heads, s.deprels, strict=True):
        children[head].add(label.partition(":")[0])
    words = [word_features(s, children, i) for i in range(len(s))]
    probabilities, tree = [], Tree(s)
    for cue in read_cues(first.tag(words)):
        marks, items = tree.marks(cue.words), [dict(word) for word in words]
        for i, item in enumerate(items):
            for offset in range(max(-2, -i), min(3, len(s) - i)):
                rel, relf, path = marks[i + offset]
                item |= {f"{offset}:rel": rel, f"{offset}:relf": relf, f"{offset}:path": path}
        probabilities.append(second.probability(second.tag(items)))
    return probabilities


def tagging_table(corpus: Corpus) -> str:
    sentences = corpus.sentences("europarl", "en")[-HELD_OUT:]
    default = small_model(corpus, None)
    thesis = small_model(corpus, "thesis").model
    taggers = pycrfsuite.Tagger(), pycrfsuite.Tagger()
    for tagger, part in zip(taggers, ("relations", "arguments"), strict=True):
        tagger.open_inmemory(thesis.parts[part])
    ours_thesis, ours_default = predictor(thesis), predictor(default.model)
    ways: dict[str, Callable[[Sentence], object]] = {
        "a dict for each token, `thesis` model": partial(usual_recipe, *taggers),
        "ours, the same model": lambda sentence: ours_thesis.predict(Tree(sentence)),
        "ours, default model": lambda sentence: ours_default.predict(Tree(sentence)),
    }
    seconds = dict.fromkeys(ways, float("inf"))
    for _ in range(ROUNDS):
        for name, way in ways.items():
            start = process_time()
            for sentence in sentences:
                way(sentence)
            seconds[name] = min(seconds[name], process_time() - start)
    words, usual = sum(map(len, sentences)), next(iter(seconds.values()))
    rows = ([name, int(round(words / spent, -2)), f"{usual / spent:.1f}"] for name, spent in seconds.items())
    return table(["tagging", "words a CPU second", "times the usual"], rows)


@benchmark
def main(corpus: Corpus) -> Iterator[str]:
    """The CRF's time and memory in training, and how fast it tags. Needs Linux."""
    yield memory_table(corpus)
    yield f"{TIMED_SIZE:,} English sentences: {train_apart(corpus, TIMED_SIZE, ['en'])[0]:.0f} CPU seconds"
    yield tagging_table(corpus)


if __name__ == "__main__":
    main()
