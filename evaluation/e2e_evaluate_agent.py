"""Checks a running Ladle from end to end, its trace included. See --help."""

from ladle_eval.end_to_end import main

if __name__ == "__main__":
    main()
