"""Starts a Ladle and runs the evaluation cases against it. See --help."""

from ladle_eval.suite.main import main

if __name__ == "__main__":
    main()
