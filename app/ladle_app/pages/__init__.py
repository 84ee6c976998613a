"""One module for each page. Each has `show(visit)`."""
