"""One reader to each kind of experiment. Each accounts for every number, or gives nothing."""
