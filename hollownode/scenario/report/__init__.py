"""The verdict on a result: what the terminal and the HTML page both say, and the page itself."""
