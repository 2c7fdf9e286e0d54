"""The shipped rule files."""

import yaml

from oie.engine.syntax.shipped import shipped_files


def test_they_need_no_libyaml():
    """Only libyaml reads a `?` in a flow mapping without quotes, as in `{via: conj?}`."""
    failures = []
    for name, path in shipped_files().items():
        try:
            list(yaml.parse(path.read_text("utf-8"), yaml.BaseLoader))
        except yaml.MarkedYAMLError as error:
            failures.append(f"{name}:{error.problem_mark.line + 1}")
    assert failures == []
