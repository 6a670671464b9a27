"""Plants one-line bugs in the solver, and reports those that the quick tests miss."""
