"""S.O.S. with a role and bots' names that the table has never heard of."""
