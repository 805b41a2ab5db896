"""For those who solve the problem themselves: cases, a grader and a trace of the search."""
