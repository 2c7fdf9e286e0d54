"""Runs the examples in README.md and docs/. Each page runs top to bottom in a scratch folder.

| fence                  | what happens                                                                  |
| `console`              | each `$ command` runs; the lines below it, if any, must be its output         |
| `pycon`, `python`      | a doctest, or plain code; a page has one namespace                            |
| `yaml title="my.yaml"` | any block with a title is saved under that name                               |
| `console needs="dask"` | the block is passed over unless these modules (comma-separated) are installed |
| `sh` and all others    | nothing                                                                       |

In output, `...` stands for anything, runs of white space are equal, and lines of standard error may be shown
or left out. A command that must fail ends in `# exit status N`. `REWRITE_DOCS=1` puts the real output in
place of a command's outdated one.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")])
FENCE = re.compile(r"^```(\w*)([^\n]*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LENIENT = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_examples_give_what_the_page_shows(page, tmp_path, monkeypatch):
    for folder in ("examples", "grammars", "rules"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    namespace = {"__name__": "example"}
    for language, info, body in FENCE.findall(page.read_text("utf-8")):
        options = dict(re.findall(r'(\w+)="(.*?)"', info))
        if not all(map(find_spec, filter(None, options.get("needs", "").split(",")))):
            continue
        if "title" in options:
            Path(options["title"]).parent.mkdir(parents=True, exist_ok=True)
            Path(options["title"]).write_text(body, "utf-8")
        elif language == "console":
            for command, shown in COMMAND.findall(body):
                run_command(command, shown, page)
        elif language == "pycon":
            run_doctest(body, namespace, page)
        elif language == "python":
            exec(compile(body, page.name, "exec"), namespace)


@each_page
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", FENCE.sub("", page.read_text("utf-8")))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def run_command(command, shown, page):
    done = subprocess.run(["bash", "-c", command], input="", capture_output=True, encoding="utf-8")
    status = re.search(r"# exit status (\d+)$", command)
    assert done.returncode == (int(status[1]) if status else 0), f"$ {command}\n{done.stderr}"
    if not shown.strip():
        return
    messages = done.stderr.splitlines()
    results = [
        line
        for line in shown.splitlines()
        if line.strip() == "..." or not any(matches(line, message) for message in messages)
    ]
    if matches("\n".join(results), done.stdout) or matches(shown, done.stdout + done.stderr):
        return
    if os.environ.get("REWRITE_DOCS"):
        real = (done.stdout or done.stderr).rstrip() + "\n"
        text = page.read_text("utf-8").replace(f"$ {command}\n{shown}", f"$ {command}\n{real}")
        page.write_text(text, "utf-8")
    else:
        pytest.fail(f"$ {command}\nThe page shows:\n{shown}\nIt gives:\n{done.stdout}{done.stderr}", False)


def run_doctest(body, namespace, page):
    examples = doctest.DocTestParser().get_doctest(body, namespace, page.name, page.name, 0)
    report = []
    failed, _ = doctest.DocTestRunner(optionflags=LENIENT).run(examples, out=report.append, clear_globs=False)
    assert not failed, "".join(report)
    namespace.update(examples.globs)


def matches(shown, real):
    shown = re.sub(r"\s*\.\.\.\s*", "...", shown)  # so that it can also stand for nothing
    return doctest.OutputChecker().check_output(shown.strip(), real.strip(), LENIENT)
