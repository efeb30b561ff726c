"""The files that take a deck or a whole locker elsewhere. Whatever is read is untrusted."""
