"""English spelling, numbers, dates, units, negation and hedges, for facts and citations alike."""
