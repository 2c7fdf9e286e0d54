"""Property-based tests for any grammar."""
