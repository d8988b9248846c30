"""Article quality and editor authority from edit histories (Hu et al. 2007)."""
