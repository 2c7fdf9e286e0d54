"""What compiled rules work on and call."""
