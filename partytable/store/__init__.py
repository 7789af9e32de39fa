"""Everything on disk: match records and the household's documents."""
