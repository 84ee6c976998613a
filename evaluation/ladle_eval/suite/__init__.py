"""The cases behind `make eval` and `make eval-live`, and the code that plays and judges them."""
