"""udapi looks for the block `Extract` in a module called `extract`."""
