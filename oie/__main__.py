"""`python -m oie` is `oie-rules`."""

from oie.cli import main

if __name__ == "__main__":
    main()
