import gzip

import pytest

from oie.data import OieError
from oie.writing.files import is_same_file, open_output


def test_a_failure_leaves_the_earlier_file_and_nothing_else(tmp_path):
    (path := tmp_path / "out").write_text("earlier")
    with pytest.raises(KeyboardInterrupt), open_output(path) as out:
        out.write(b"half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_link_and_permissions_survive(tmp_path):
    (target := tmp_path / "private").touch(0o600)
    (link := tmp_path / "link").symlink_to(target)
    with open_output(link) as out:
        out.write(b"new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_compressed_output_is_reproducible(tmp_path):
    for name in ("a.gz", "b.gz"):
        with open_output(tmp_path / name) as out:
            out.write(b"text")
    assert (tmp_path / "a.gz").read_bytes() == (tmp_path / "b.gz").read_bytes()
    assert gzip.decompress((tmp_path / "a.gz").read_bytes()) == b"text"


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(OieError, match="gone/out: cannot be written"), open_output(tmp_path / "gone/out"):
        pass


def test_an_input_is_known_under_any_name(tmp_path):
    (file := tmp_path / "in").touch()
    (tmp_path / "hard").hardlink_to(file)
    (tmp_path / "soft").symlink_to(file)
    (tmp_path / "other").touch()
    found = [is_same_file(tmp_path / name, file) for name in ("hard", "soft", "other", "new")]
    assert found == [True, True, False, False]
