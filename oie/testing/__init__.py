"""Property-based tests for any grammar. `oie.testing.plugin` runs the examples in rule files under pytest."""

from oie.testing.declared import BrokenLaw
from oie.testing.laws import check_laws
from oie.testing.strategies import firing_trees, trees

__all__ = ["BrokenLaw", "check_laws", "firing_trees", "trees"]
