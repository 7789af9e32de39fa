"""A round of word finding, for any game that has one."""
