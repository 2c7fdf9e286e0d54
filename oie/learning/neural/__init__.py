"""The neural extractors of both theses. Only this package imports PyTorch."""
